// Finds a page's reading order by recursive cuts (Nagy and Seth 1984), made down a gutter wherever there is one.

import { type Line, least, most, rowsOf } from "./lines.js";

/** Rows that are read from the top down. */
export type Column = Line[][];

type Span = [left: number, right: number];

/** In ems. Anything narrower than a column is a bullet, a label or a cell, and is read with its row. */
const MIN_GUTTER = 0.7;
const MIN_COLUMN = 9;
const MAX_CUTS = 8;

export function columnsOf(lines: Line[], em: number, cuts = 0): Column[] {
  const rows = rowsOf(lines);
  if (cuts === MAX_CUTS) return [rows];
  const extent: Span = [least(lines, (line) => line.left), most(lines, (line) => line.right)];
  const columns: Column[] = [];
  let plain: Column | undefined;
  for (let start = 0; start < rows.length; ) {
    const { end, gutter } = divided(rows, start, extent, em);
    const band = rows.slice(start, end);
    if (gutter === undefined) {
      plain ??= [];
      if (plain.length === 0) columns.push(plain);
      for (const row of band) plain.push(row);
    } else {
      plain = undefined;
      const side = (isLeft: boolean) => band.flat().filter((line) => line.left < gutter === isLeft);
      columns.push(...columnsOf(side(true), em, cuts + 1), ...columnsOf(side(false), em, cuts + 1));
    }
    start = end;
  }
  return columns;
}

/** How far ahead a gutter is sought, in rows. */
const LOOKAHEAD = 120;
/** More stretches of text than this across a page are not columns. */
const MAX_SPANS = 100;

/** The longest run of rows from `start` that has a gutter down it, or else that row alone. */
function divided(rows: Line[][], start: number, extent: Span, em: number): { end: number; gutter?: number } {
  const leavesNoRoom = ([left, right]: Span) => Math.max(left - extent[0], extent[1] - right) < MIN_COLUMN * em;
  let spans: Span[] = [];
  let wide: Span[] = [];
  let found: { end: number; gutter?: number } = { end: start + 1 };
  for (let i = start; i < rows.length && i < found.end + LOOKAHEAD && spans.length <= MAX_SPANS; i++) {
    const beyond = rows[i]?.filter((line) => !spans.some(([left, right]) => left <= line.left && line.right <= right));
    if (beyond?.length) {
      spans = merged([...spans, ...beyond.map((line): Span => [line.left, line.right])], em);
      wide = spans.filter(([left, right]) => right - left >= MIN_COLUMN * em);
    }
    if (wide[1]) found = { end: i + 1, gutter: wide[1][0] };
    else if (found.gutter !== undefined || (wide[0] && leavesNoRoom(wide[0]))) break;
  }
  const { gutter } = found;
  if (gutter === undefined) return found;
  // A heading below both columns, close to what follows, is not the end of the left one.
  const next = rows[found.end];
  const [above = [], last = []] = rows.slice(Math.max(start, found.end - 2), found.end);
  const top = least(last, (line) => line.y);
  const isHeading = next && top - most(above, (line) => line.y) > 2 * em && last.every((line) => line.left < gutter);
  return isHeading && last.length > 0 ? { end: found.end - 1, gutter } : found;
}

function merged(spans: Span[], em: number): Span[] {
  const result: Span[] = [];
  for (const [left, right] of spans.sort((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && left - last[1] < MIN_GUTTER * em) last[1] = Math.max(last[1], right);
    else result.push([left, right]);
  }
  return result;
}
