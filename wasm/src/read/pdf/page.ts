// Asks pdf.js what one page holds.

import type { PDFPageProxy, TextContent, TextItem } from "pdfjs-dist/types/src/display/api.js";
import { checkCount } from "../limits.js";
import { OPS } from "./library.js";
import { type Line, linesOf } from "./lines.js";

/** A form can draw other forms, so a few bytes can draw text without end. */
const MAX_SCRAPS = 100_000;

/** Nothing, if its fonts cannot be read. */
export async function textOf(page: PDFPageProxy): Promise<Line[] | undefined> {
  const items: TextItem[] = [];
  const reader: ReadableStreamDefaultReader<TextContent> = page.streamTextContent().getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    for (const item of chunk.value.items) if ("str" in item) items.push(item);
    checkCount(items.length, MAX_SCRAPS, "pieces of text on a page");
  }
  page.cleanup();
  // A font with no map to Unicode gives its glyph numbers, as control and private characters.
  const all = items.map(({ str }) => str).join("");
  const garbled = all.match(/[\p{Cc}\p{Co}\ufffd]/gu)?.length ?? 0;
  return garbled > 10 && garbled * 4 > all.length ? undefined : linesOf(items);
}

/** What a page with little or no text shows instead, unless it is blank. */
export async function contentOf(page: PDFPageProxy, hasNoText: boolean): Promise<"picture" | "glyphs" | undefined> {
  const { fnArray, argsArray } = await page.getOperatorList();
  const { width, height } = page.getViewport({ scale: 1 });
  // Images are not decoded, but each is a unit square, which a transform stretches to its size on the page.
  const stack: number[] = [];
  let [area, largest] = [1, 0];
  fnArray.forEach((operator, i) => {
    const isForm = operator === OPS.paintFormXObjectBegin; // which saves the state, and may have a transform
    if (operator === OPS.save || isForm) stack.push(area);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) area = stack.pop() ?? 1;
    const matrix = isForm ? argsArray[i][0] : operator === OPS.transform && argsArray[i];
    if (!matrix) return;
    const [a, b, c, d] = matrix;
    area *= Math.abs(a * d - b * c);
    largest = Math.max(largest, area);
  });
  const paths = fnArray.filter((operator) => operator === OPS.constructPath).length;
  const shows = (glyph: { unicode?: string }) => glyph?.unicode !== undefined && glyph.unicode !== " ";
  const hasGlyphs = fnArray.some((operator, i) => operator === OPS.showText && argsArray[i][0].some(shows));
  page.cleanup();
  if (largest > width * height * (hasNoText ? 0.02 : 0.5)) return "picture";
  if (!hasNoText) return undefined;
  if (paths > 100) return "picture"; // letters turned to outlines
  return hasGlyphs ? "glyphs" : undefined;
}
