// Joins the scraps of text that a page draws into lines, and sorts lines into rows.

import type { TextItem } from "pdfjs-dist/types/src/display/api.js";
import { tidy } from "../markdown.js";

/** Text on one baseline with no wide gap. Lengths are in points, and `y` grows down the page. */
export interface Line {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  /** The font of most of its text. */
  font: string;
  /** Whether any of its words is in another font. */
  mixed: boolean;
  /** Whether it opens with a raised number, as a footnote does. */
  numbered?: boolean;
}

/** A wider gap than this, in ems, parts columns or cells. */
const MAX_SPACE = 1.5;
const MIN_SPACE = 0.15;

/** The value with the most weight. */
export function commonest<T, V>(list: Iterable<T>, value: (item: T) => V, weight: (item: T) => number): V | undefined {
  const totals = new Map<V, number>();
  for (const item of list) totals.set(value(item), (totals.get(value(item)) ?? 0) + weight(item));
  let best: [V, number] | undefined;
  for (const total of totals) if (!best || total[1] > best[1]) best = total;
  return best?.[0];
}

export const characters = ({ text }: { text: string }) => text.length;
export const least = (lines: Line[], of: (line: Line) => number) =>
  lines.reduce((n, line) => Math.min(n, of(line)), Infinity);
export const most = (lines: Line[], of: (line: Line) => number) => -least(lines, (line) => -of(line));

/** Text that runs another way than most of the page, such as a margin stamp or a watermark, is dropped. */
export function linesOf(items: TextItem[]): Line[] {
  const visible = items.filter(({ str }) => str.trim());
  const angleOf = ({ transform: [a, b] }: TextItem) => Math.round((Math.atan2(b, a) * 18) / Math.PI + 36) % 36;
  const angle = commonest(visible, angleOf, ({ str }) => str.length) ?? 0;
  const [cos, sin] = [Math.cos((angle * Math.PI) / 18), Math.sin((angle * Math.PI) / 18)];
  const runs: Line[][] = [];
  let before: Line | undefined;
  for (const item of visible) {
    if (angleOf(item) !== angle) continue;
    const [, , c, d, x, y] = item.transform;
    const left = x * cos + y * sin;
    const size = Math.round(Math.abs(d * cos - c * sin) * 10) / 10 || 1;
    const scrap = {
      text: item.str,
      left,
      right: left + item.width,
      y: x * sin - y * cos,
      size,
      font: item.fontName,
      mixed: false,
    };
    if (before && isTwin(before, scrap)) continue;
    if (before && follows(before, scrap)) runs.at(-1)?.push(scrap);
    else runs.push([scrap]);
    before = scrap;
  }
  return runs
    .map(joinLines)
    .map((line) => ({ ...line, text: cleaned(line.text) }))
    .filter(({ text }) => text);
}

/** Bold is sometimes faked by drawing twice. */
const isTwin = (a: Line, b: Line) =>
  a.text === b.text && Math.abs(a.left - b.left) + Math.abs(a.y - b.y) < 0.15 * a.size;

const onOneRow = (a: Line, b: Line) => Math.abs(a.y - b.y) < 0.6 * Math.max(a.size, b.size);

function follows(a: Line, b: Line): boolean {
  const gap = (b.left - a.right) / Math.max(a.size, b.size);
  return onOneRow(a, b) && gap > -1 && gap < MAX_SPACE;
}

/** Makes one line of neighbours, without the raised marks that point to footnotes. */
export function joinLines(parts: Line[]): Line {
  if (parts.length === 1 && parts[0]) return parts[0];
  const size = commonest(parts, (part) => part.size, characters) ?? 1;
  const font = commonest(parts, (part) => part.font, characters) ?? "";
  const y = parts.find((part) => part.size === size)?.y ?? 0;
  const isMark = (line: Line) => line.size < 0.85 * size && line.y < y - 0.15 * size && /^[\d,*†‡ ]+$/.test(line.text);
  let text = "";
  let wasMark = false;
  parts.forEach((part, i) => {
    const before = parts[i - 1];
    const followsMark = wasMark && /^[\p{L}\d(“‘]/u.test(part.text);
    wasMark =
      before !== undefined &&
      isMark(part) &&
      /(\p{L}{3}|\p{L}[.,;:)”’]+|\d[.,;)])$/u.test(before.text.trim().slice(-8));
    if (wasMark) return;
    const isSpaced =
      before && (followsMark || part.left - before.right > MIN_SPACE * size || (i === 1 && isMark(before)));
    text += (isSpaced ? " " : "") + part.text;
  });
  return {
    text,
    left: least(parts, (part) => part.left),
    right: most(parts, (part) => part.right),
    y,
    size,
    font,
    numbered: parts[0] && (parts[0].numbered || isMark(parts[0])),
    mixed: parts.some((part) => part.mixed || (part.font !== font && /\p{L}{2}/u.test(part.text))),
  };
}

/** A soft hyphen that ends a line was printed. Accents that are drawn apart rejoin their letters. */
const cleaned = (text: string) => tidy(text.replace(/\u00ad\s*$/, "-").replace(/([´¨ˆ˜])([aeiounAEIOU])/g, accented));

const ACCENTS: Record<string, string> = { "´": "\u0301", "¨": "\u0308", ˆ: "\u0302", "˜": "\u0303" };
const accented = (_: string, accent: string, letter: string) => (letter + ACCENTS[accent]).normalize();

/** Groups lines that are side by side, from the top down and from left to right. */
export function rowsOf(lines: Line[]): Line[][] {
  const rows: Line[][] = [];
  for (const line of lines.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    if (row?.[0] && onOneRow(row[0], line)) row.push(line);
    else rows.push([line]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}
