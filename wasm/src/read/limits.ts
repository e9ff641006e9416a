import { PithError } from "../error.js";

const MB = 2 ** 20;

/** The most bytes in a file, and in all that is unpacked from it. */
export const MAX_FILE = 100 * MB;

export function checkSize(bytes: number, what: string, limit = MAX_FILE): void {
  if (bytes > limit) {
    throw new PithError("too_large", `${what} is over the limit of ${limit / MB} MB. Split it into smaller files.`);
  }
}
