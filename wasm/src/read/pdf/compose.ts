// Turns the lines of every page into Markdown.

import { type Block, endsSentence, escapeInline, listItem, pieces } from "../markdown.js";
import { columnsOf } from "./columns.js";
import { lineJoiner } from "./hyphens.js";
import { characters, commonest, type Line } from "./lines.js";
import { leadings, type Paragraph, paragraphsOf, sameSize, withoutTables } from "./paragraphs.js";

export interface Composed {
  /** The largest heading of the first page with text. */
  title: string | undefined;
  text: string;
  pages: number[];
  tables: number;
  labels: number;
  footnotes: number;
}

/** Type this much larger than the body's is a heading's. */
const LARGE = 1.12;
/** Type this much smaller is that of charts and tables. */
const SMALL = 0.8;
const MAX_HEADING_WORDS = 16;
/** How many footnotes, captions and labels may stand between the halves of a paragraph. */
const MAX_INTERRUPTION = 30;
/** A paragraph longer than this ends with its column, which keeps the work linear. */
const MAX_LINES = 500;

export const bodySize = (pages: Line[][]) => commonest(pages.flat(), (line) => line.size, characters) ?? 10;

export function compose(pages: Line[][], em: number): Composed {
  const columns = pages.flatMap((lines, page) =>
    columnsOf(lines, Math.min(em, bodySize([lines]))).map((column) => ({ page, ...withoutTables(column) })),
  );
  const leading = leadings(columns.map(({ lines }) => lines));
  const fonts = pages.map((lines) =>
    commonest(
      lines.filter((line) => line.size === em),
      (line) => line.font,
      characters,
    ),
  );
  const isHeading = (paragraph: Paragraph) => looksLikeHeading(paragraph, em, fonts);
  const all = rejoined(
    columns.map(({ lines, page }) => paragraphsOf(lines, page, leading)),
    isHeading,
  );

  const sizeOf = (paragraph: Paragraph) => paragraph.lines[0]?.size ?? em;
  const paragraphs = all.filter((paragraph) => sizeOf(paragraph) > SMALL * em || !isLabel(paragraph));
  const headings = paragraphs.filter(isHeading);
  const opening = headings.filter(({ lines }) => lines[0]?.page === paragraphs[0]?.lines[0]?.page);
  const title = opening.filter((heading) => sizeOf(heading) >= LARGE * em).sort((a, b) => sizeOf(b) - sizeOf(a))[0];
  const sizes = [...new Set(headings.filter((heading) => heading !== title).map(sizeOf))].sort((a, b) => b - a);

  const join = lineJoiner(columns.flatMap(({ lines }) => lines.map(({ text }) => text)));
  const textOf = (lines: Line[]) =>
    lines.map(({ text }, i) => (lines[i + 1] ? join(text, lines[i + 1]?.text ?? "") : text)).join("");
  const blocks = paragraphs.map((paragraph): Block => {
    const text = textOf(paragraph.lines);
    if (paragraph === title) return { kind: "heading", text, level: 1 };
    if (isHeading(paragraph))
      return { kind: "heading", text, level: Math.min(4, 2 + sizes.indexOf(sizeOf(paragraph))) };
    const note = paragraph.lines[0]?.numbered && sizeOf(paragraph) < 0.95 * em && /^(\d{1,3}) (.+)/.exec(text);
    if (note) return { kind: "note", label: note[1] ?? "", text: note[2] ?? "" };
    const item = listItem(text);
    return item ? { kind: "item", ...item, depth: 0 } : { kind: "paragraph", text };
  });

  const written = pieces(blocks);
  const starts: number[] = [];
  let offset = 0;
  paragraphs.forEach(({ lines }, i) => {
    const piece = written[i] ?? "";
    lines.forEach((line, j) => {
      if (starts.length > line.page) return;
      // A page that starts within a paragraph is found from the paragraph's end, past whatever marker opens it.
      const at = j === 0 ? piece.search(/[^\n]/) : piece.length - escapeInline(textOf(lines.slice(j))).length;
      while (starts.length <= line.page) starts.push(offset + Math.max(at, 0));
    });
    offset += piece.length;
  });
  return {
    title: title && textOf(title.lines),
    text: written.join(""),
    pages: pages.map((_, page) => starts[page] ?? offset),
    tables: columns.reduce((sum, { tables }) => sum + tables, 0),
    footnotes: blocks.filter(({ kind }) => kind === "note").length,
    labels: all.length - paragraphs.length,
  };
}

const isLabel = ({ lines }: Paragraph) =>
  lines.every(({ text }) => text.length < 60 && !endsSentence(text) && !listItem(text));

function looksLikeHeading({ lines }: Paragraph, em: number, bodyFonts: (string | undefined)[]): boolean {
  const [first] = lines;
  if (!first || lines.length > 4) return false;
  const text = lines.map((line) => line.text).join(" ");
  if (!/^[\p{Lu}\p{Lo}\d“"§]/u.test(text) || !/\p{L}{3}/u.test(text) || /[.,;]["”)]?$/.test(text)) return false;
  const words = text.split(" ").length;
  if (first.size >= LARGE * em) return words <= 2 * MAX_HEADING_WORDS;
  const bodyFont = bodyFonts[first.page];
  const isSetApart = bodyFont !== undefined && lines.every((line) => line.font !== bodyFont && !line.mixed);
  return isSetApart && first.size > 0.94 * em && words <= MAX_HEADING_WORDS;
}

/**
 * Joins the paragraphs that the end of a column or a page has cut. What stood between the halves comes before both,
 * which keeps it on its own page.
 */
function rejoined(columns: Paragraph[][], isHeading: (paragraph: Paragraph) => boolean): Paragraph[] {
  const result: Paragraph[] = [];
  for (const column of columns) {
    column.forEach((paragraph, position) => {
      const [first] = paragraph.lines;
      if (!first) return;
      const recent = result.slice(-MAX_INTERRUPTION);
      const back = recent.findLastIndex(
        ({ lines: [line] }) => line && (sameSize(line, first) || line.size > first.size),
      );
      const earlier = recent[back];
      const last = earlier?.lines.at(-1);
      const between = recent.slice(back + 1);
      const isCut = position <= between.length || /^\p{Ll}/u.test(first.text);
      if (earlier && last && isCut && sameSize(last, first) && goesOn(earlier, last, paragraph, first)) {
        // Whatever tops the later page follows the paragraph.
        const page = earlier.lines[0]?.page;
        const before = between.filter(({ lines }) => lines.at(-1)?.page === page);
        for (const line of paragraph.lines) earlier.lines.push(line);
        earlier.full = paragraph.full;
        result.splice(-between.length - 1, Infinity, ...before, earlier, ...between.slice(before.length));
      } else result.push(paragraph);
    });
  }
  return result;

  function goesOn(earlier: Paragraph, last: Line, later: Paragraph, first: Line): boolean {
    if (earlier.lines.length > MAX_LINES || first.numbered) return false;
    if (endsSentence(last.text) || listItem(first.text) || isHeading(earlier) || isHeading(later)) return false;
    const isProse = earlier.full && last.text.length > 20 && !last.text.endsWith(":");
    return /^\p{Ll}/u.test(first.text)
      ? isProse || earlier.lines.length > 1
      : isProse && last.font === first.font && (earlier.lines.length > 1 || last.text.length > 50);
  }
}
