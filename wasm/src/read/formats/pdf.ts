import type { PDFDocumentProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import { PithError } from "../../error.js";
import { damaged, encrypted } from "../failures.js";
import { checkCount, checkSize, MAX_LINES } from "../limits.js";
import { tidy } from "../markdown.js";
import { leftOut, pageNotices } from "../notices.js";
import { withinBudget } from "../pdf/budget.js";
import { bodySize, compose } from "../pdf/compose.js";
import { openPdf } from "../pdf/library.js";
import type { Line } from "../pdf/lines.js";
import { withoutMargins } from "../pdf/margins.js";
import { contentOf, textOf } from "../pdf/page.js";
import type { Reader } from "../protocol.js";
import type { Reading } from "../types.js";

/** A page with fewer characters than this may be a scan with a stamp on it. */
const SPARSE = 40;
/** Pages asked for at once, so that one is parsed while another is unpacked. */
const BATCH = 8;
/** pdf.js may search the whole list of pages for each one. */
const MAX_PAGES = 20_000;

export const read: Reader = ({ bytes }, progress) =>
  withinBudget(async (checkBudget) => {
    const task = openPdf(bytes);
    try {
      const pdf = await task.promise.catch((error) => {
        throw error?.name === "PasswordException" ? encrypted("PDF") : damaged("PDF");
      });
      return await readPages(pdf, (done) => {
        checkBudget();
        progress(done);
      });
    } finally {
      task.destroy().catch(() => {}); // not awaited, as it waits for pages that may be endless
    }
  });

/** A page that pdf.js fails on spoils no other, but a limit refuses the file. */
function unlessDamaged<T>(work: Promise<T>, instead: T): Promise<T> {
  return work.catch((error) => {
    if (error instanceof PithError) throw error;
    return instead;
  });
}

/** The lines of each page that can be read. */
async function drawnLines(pdf: PDFDocumentProxy, progress: (done: number) => void): Promise<(Line[] | undefined)[]> {
  const drawn: (Line[] | undefined)[] = [];
  let [count, size] = [0, 0];
  while (drawn.length < pdf.numPages) {
    const batch = Array.from({ length: Math.min(BATCH, pdf.numPages - drawn.length) }, (_, i) =>
      unlessDamaged(pdf.getPage(drawn.length + i + 1).then(textOf), undefined),
    );
    for (const lines of await Promise.all(batch)) {
      drawn.push(lines);
      count += lines?.length ?? 0;
      size += lengthOf(lines ?? []);
    }
    checkCount(count, MAX_LINES, "lines");
    checkSize(size, "The text of this PDF");
    progress((0.9 * drawn.length) / pdf.numPages);
  }
  return drawn;
}

const lengthOf = (lines: Line[]) => lines.reduce((sum, line) => sum + line.text.length, 0);

async function readPages(pdf: PDFDocumentProxy, progress: (done: number) => void): Promise<Partial<Reading>> {
  checkCount(pdf.numPages, MAX_PAGES, "pages");
  const drawn = await drawnLines(pdf, progress);
  const whole = drawn.map((lines) => lines ?? []);
  const em = bodySize(whole);
  const bodies = withoutMargins(whole, em);

  const broken = drawn.flatMap((lines, i) => (lines ? [] : i + 1));
  const scanned: number[] = [];
  for (const [i, lines] of bodies.entries()) {
    if (!drawn[i] || lengthOf(lines) >= SPARSE) continue;
    const content = await unlessDamaged(
      pdf.getPage(i + 1).then((page) => contentOf(page, drawn[i]?.length === 0)),
      "glyphs",
    );
    progress(0.9 + (0.05 * i) / bodies.length);
    if (content) (content === "picture" ? scanned : broken).push(i + 1);
  }
  const { title, text, pages, tables, labels, footnotes } = compose(bodies, em);
  if (scanned.length > 0 && (!text || scanned.length === pdf.numPages)) {
    throw new PithError(
      "scanned",
      "This PDF is scanned: it holds pictures of text. Run it through an OCR program first.",
    );
  }
  if (broken.length > 0 && !text) {
    throw new PithError(
      "damaged",
      "This PDF is damaged, or its fonts do not say what their letters are. Save it again, or run it through an OCR program.",
    );
  }
  return {
    title: title ?? (await unlessDamaged(declaredTitle(pdf), undefined)),
    text,
    pages,
    notices: [
      ...pageNotices("scanned_pages", scanned, "scanned or only a picture"),
      ...pageNotices(
        "damaged_pages",
        broken.sort((a, b) => a - b),
        "damaged or in an unreadable font",
      ),
      ...leftOut(tables, "table"),
      ...leftOut(labels, "label"),
      ...leftOut(footnotes, "footnote", "what is summarized"),
    ],
  };
}

/** Programs often put the name of the file or of themselves here. */
async function declaredTitle(pdf: PDFDocumentProxy): Promise<string | undefined> {
  const { info, metadata } = await pdf.getMetadata();
  const declared = ("Title" in info && info.Title) || metadata?.get("dc:title"); // PDF 2.0 has only the latter
  const title = typeof declared === "string" ? tidy(declared) : "";
  return /^(untitled|about:|microsoft )|\.\w{2,4}$/i.test(title) ? undefined : title;
}
