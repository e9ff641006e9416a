import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { PithError } from "../error.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: they open with the escape character
const COLOUR_CODES = /\x1b\[[\d;]*m/g;

/** The text of a file, with its lines ended by "\n" and without a terminal's colour codes. */
export function decode(bytes: Uint8Array, encoding: string = getBOMEncoding(bytes) ?? "utf-8"): string {
  const notText = () =>
    new PithError(
      "not_text",
      "This file is not text, or not in the encoding expected. If it is text, save it as UTF-8.",
    );
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw notText();
  }
  if (text.includes("\0")) throw notText();
  return text.replace(/\r\n?/g, "\n").replace(COLOUR_CODES, "");
}

export const hasByteOrderMark = (bytes: Uint8Array) => getBOMEncoding(bytes) !== null;
