import { PithError } from "../error.js";

export const damaged = (what: string) =>
  new PithError("damaged", `This ${what} is damaged or incomplete. Download or save it again.`);

export const encrypted = (what: string) =>
  new PithError("encrypted", `This ${what} is encrypted. Open it in its own program, and save an unprotected copy.`);

export const unsupported = (what: string) =>
  new PithError(
    "unsupported_format",
    `Pith does not read ${what}. Save it as text, Markdown, HTML, PDF, DOCX, EPUB, EML, SRT or VTT.`,
  );

/** Tells a reader that cannot be fetched from a file that cannot be read. */
export function loaded<T>(module: Promise<T>): Promise<T> {
  return module.catch(() => {
    throw new PithError(
      "load_failed",
      "Pith could not load its reader for this format. Check the network, and try again.",
    );
  });
}
