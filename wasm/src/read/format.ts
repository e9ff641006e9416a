// Tells a file's format: by its first bytes if they are decisive, then by its name, its type and how its text opens.

import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { damaged, encrypted, unsupported } from "./failures.js";
import type { Source } from "./protocol.js";

export type Format = "text" | "HTML" | "PDF" | "archive" | "mail" | "captions";

const SIGNATURES: [RegExp, Format][] = [
  [/^(\xef\xbb\xbf)?\s*%PDF-\d/, "PDF"],
  [/^PK\cC\cD/, "archive"],
];

const UNSUPPORTED: [RegExp, string][] = [
  [/^\{\\rtf/, "RTF"],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP)/s, "the text in images"],
];

/** The container of Word 97 files, Outlook messages and password-protected DOCX. */
const COMPOUND_FILE = "\xd0\xcf\x11\xe0";

const NAMES: [extension: RegExp, type: RegExp, Format][] = [
  [/\.x?html?$/i, /^(text\/html|application\/xhtml)/, "HTML"],
  [/\.eml$/i, /^message\/rfc822/, "mail"],
  [/\.(srt|vtt)$/i, /^(text\/vtt|application\/x-subrip)/, "captions"],
  [/\.(md|markdown)$/i, /^text\/markdown/, "text"],
];

const OPENINGS: [RegExp, Format][] = [
  [/^\s*(<\?xml[^>]*>\s*)?(<!--[^>]*>\s*)*<(!doctype html|html|head|body)[\s>]/i, "HTML"],
  [/^(WEBVTT\s|\s*\d+\s+[\d:]+,\d+ --> )/, "captions"],
  [/^(Received|Return-Path|Delivered-To|MIME-Version|Message-ID):/i, "mail"],
];

export function formatOf({ name, type, bytes }: Source): Format {
  const head = String.fromCharCode(...bytes.subarray(0, 1024));
  const find = <T>(table: [RegExp, T][], text: string) => table.find(([pattern]) => pattern.test(text))?.[1];
  const signed = find(SIGNATURES, head);
  if (signed) return signed;
  if (head.startsWith(COMPOUND_FILE)) {
    const isEncrypted = new TextDecoder("utf-16le").decode(bytes).includes("EncryptedPackage");
    throw isEncrypted ? encrypted("document") : unsupported("older Office formats such as DOC and MSG");
  }
  const other = find(UNSUPPORTED, head);
  if (other) throw unsupported(other);
  if (/\.pdf$/i.test(name) || type === "application/pdf") return "PDF";
  if (/\.(docx|epub)$/i.test(name)) throw damaged("document");
  const named = NAMES.find(([extension]) => extension.test(name)) ?? NAMES.find(([, media]) => media.test(type));
  return (
    named?.[2] ??
    find(OPENINGS, new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes.subarray(0, 1024))) ??
    "text"
  );
}
