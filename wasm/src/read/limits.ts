// What is too much to read. Each limit bounds the memory or the time of a step that a small file could make huge.

import { PithError } from "../error.js";

export const MB = 2 ** 20;

/** The most bytes in a file, and in all that is unpacked from an archive. */
export const MAX_FILE = 100 * MB;

/** The most lines in captions, a message, a block or a PDF, and the most blocks in a book. */
export const MAX_LINES = 2_000_000;

export const tooLarge = (what: string, limit: string) =>
  new PithError("too_large", `${what} is over the limit of ${limit}. Split it into smaller files.`);

export function checkSize(bytes: number, what: string, limit = MAX_FILE): void {
  if (bytes > limit) throw tooLarge(what, `${limit / MB} MB`);
}

export function checkCount(count: number, limit: number, unit: string): void {
  if (count > limit) throw tooLarge("This file", `${limit.toLocaleString("en")} ${unit}`);
}

export function checkDepth(depth: number, limit: number): void {
  if (depth > limit) {
    throw new PithError("too_large", `This markup is nested over the limit of ${limit} deep. Save it as text.`);
  }
}

export function splitLines(text: string): string[] {
  const lines = text.split(/\r\n?|\n/, MAX_LINES + 1);
  checkCount(lines.length, MAX_LINES, "lines");
  return lines;
}
