import type { PDFDocumentProxy, PDFPageProxy } from "pdfjs-dist/legacy/build/pdf.mjs";
import { PithError } from "../../error.js";
import { damaged, encrypted } from "../failures.js";
import { tidy } from "../markdown.js";
import { leftOut, pageNotices } from "../notices.js";
import { bodySize, compose } from "../pdf/compose.js";
import { OPS, openPdf } from "../pdf/library.js";
import { type Line, linesOf } from "../pdf/lines.js";
import { withoutMargins } from "../pdf/margins.js";
import type { Reader } from "../protocol.js";
import type { Reading } from "../types.js";

/** A page with fewer characters than this may be a scan with a stamp on it. */
const SPARSE = 40;
/** Pages asked for at once, so that one is parsed while another is unpacked. */
const BATCH = 8;

export const read: Reader = async ({ bytes }, progress) => {
  const task = openPdf(bytes);
  try {
    const pdf = await task.promise.catch((error) => {
      throw error?.name === "PasswordException" ? encrypted("PDF") : damaged("PDF");
    });
    return await readPages(pdf, progress);
  } finally {
    await task.destroy();
  }
};

async function readPages(pdf: PDFDocumentProxy, progress: (done: number) => void): Promise<Partial<Reading>> {
  const numbers = Array.from({ length: pdf.numPages }, (_, i) => i + 1);
  const drawn: (Line[] | undefined)[] = [];
  while (drawn.length < numbers.length) {
    const batch = numbers.slice(drawn.length, drawn.length + BATCH);
    drawn.push(
      ...(await Promise.all(
        batch.map((number) =>
          pdf
            .getPage(number)
            .then(textOf)
            .catch(() => undefined),
        ),
      )),
    );
    progress((0.95 * drawn.length) / numbers.length);
  }
  const whole = drawn.map((lines) => lines ?? []);
  const em = bodySize(whole);
  const bodies = withoutMargins(whole, em);

  const broken = numbers.filter((number) => !drawn[number - 1]);
  const scanned: number[] = [];
  for (const [i, lines] of bodies.entries()) {
    const length = lines.reduce((sum, line) => sum + line.text.length, 0);
    if (!drawn[i] || length >= SPARSE) continue;
    const content = await pdf.getPage(i + 1).then((page) => contentOf(page, drawn[i]?.length === 0));
    if (content) (content === "picture" ? scanned : broken).push(i + 1);
  }
  const { title, text, pages, tables, labels, footnotes } = compose(bodies, em);
  if (scanned.length > 0 && (!text || scanned.length === numbers.length)) {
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
    title: title ?? (await declaredTitle(pdf)),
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

async function textOf(page: PDFPageProxy): Promise<Line[] | undefined> {
  const items = (await page.getTextContent()).items.filter((item) => "str" in item);
  page.cleanup();
  // A font with no map to Unicode gives its glyph numbers, as control and private characters.
  const all = items.map(({ str }) => str).join("");
  const garbled = all.match(/[\p{Cc}\p{Co}\ufffd]/gu)?.length ?? 0;
  return garbled > 10 && garbled * 4 > all.length ? undefined : linesOf(items);
}

/** What a page with little or no text shows instead, unless it is blank. */
async function contentOf(page: PDFPageProxy, hasNoText: boolean): Promise<"picture" | "glyphs" | undefined> {
  const { fnArray, argsArray } = await page.getOperatorList();
  const { width, height } = page.getViewport({ scale: 1 });
  // Images are not decoded, but each is a unit square, which a transform stretches to its size on the page.
  const stack: number[] = [];
  let [area, largest] = [1, 0];
  fnArray.forEach((operator, i) => {
    if (operator === OPS.save) stack.push(area);
    if (operator === OPS.restore) area = stack.pop() ?? 1;
    if (operator !== OPS.transform) return;
    const [a, b, c, d] = argsArray[i];
    area *= Math.abs(a * d - b * c);
    largest = Math.max(largest, area);
  });
  const count = (wanted: number) => fnArray.filter((operator) => operator === wanted).length;
  if (largest > width * height * (hasNoText ? 0.02 : 0.5)) return "picture";
  if (!hasNoText) return undefined;
  if (count(OPS.constructPath) > 100) return "picture"; // letters turned to outlines
  const shows = (glyph: { unicode?: string }) => glyph?.unicode !== undefined && glyph.unicode !== " ";
  return fnArray.some((operator, i) => operator === OPS.showText && argsArray[i][0].some(shows)) ? "glyphs" : undefined;
}

/** Programs often put the name of the file or of themselves here. */
async function declaredTitle(pdf: PDFDocumentProxy): Promise<string | undefined> {
  const { info } = await pdf.getMetadata();
  const title = "Title" in info && typeof info.Title === "string" ? tidy(info.Title) : "";
  return /^(untitled|about:|microsoft )|\.\w{2,4}$/i.test(title) ? undefined : title;
}
