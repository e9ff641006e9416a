// Drops running headers, footers and page numbers.

import { endsSentence } from "../markdown.js";
import { characters, commonest, type Line, rowsOf } from "./lines.js";

const MAX_ROWS = 3;
/** The least distance between the baselines of a margin and the body, in ems. */
const MIN_CLEARANCE = 1.7;
const PAGE_NUMBER = /^[-–— [(]*(page )?(\d{1,4}|[ivx]{1,6})( ?(of|\/) ?\d+)?[-–— \])]*$/i;

export function withoutMargins(pages: Line[][], em: number): Line[][] {
  const margins = pages.map((lines) => {
    const rows = rowsOf(lines);
    return [...margin(rows, em), ...margin(rows.toReversed(), em)];
  });
  const place = (line: Line) => `${Math.round(line.y / 4)} ${line.size}`;
  // Numbers change from page to page, but sentences that differ only in them are text.
  const wording = ({ text, size }: Line) => (endsSentence(text) && size >= em ? text : text.replace(/\d+/g, "0"));
  const key = (line: Line) => `${place(line)} ${wording(line)}`;
  const repeats = tally(margins.map((lines) => lines.map(key)));
  const enough = pages.length > 4 ? 3 : 2;
  const isRunning = (line: Line) => (repeats.get(key(line)) ?? 0) >= enough || PAGE_NUMBER.test(line.text);
  // A short chapter's header repeats too seldom, but stands where the others do.
  const places = tally(margins.map((lines) => lines.filter(isRunning).map(place)));
  const isInPlace = (line: Line) =>
    (places.get(place(line)) ?? 0) >= Math.max(3, pages.length / 2) && !endsSentence(line.text);
  return pages.map((lines, page) => {
    const dropped = new Set(margins[page]?.filter((line) => isRunning(line) || isInPlace(line)));
    const body = lines.filter((line) => !dropped.has(line));
    return body.length > 0 ? body : lines.filter((line) => endsSentence(line.text));
  });
}

/** The lines of the first few rows that stand clear of the rest, if they are not large enough to be headings. */
function margin(rows: Line[][], em: number): Line[] {
  const y = (i: number) => commonest(rows[i] ?? [], (line) => line.y, characters) ?? Infinity;
  const last = rows
    .slice(0, MAX_ROWS)
    .findLastIndex((_, i) => Math.abs(y(i + 1) - y(i)) > MIN_CLEARANCE * em && Math.abs(y(i) - y(0)) < 4 * em);
  const lines = rows.slice(0, last + 1).flat();
  const numbers = rows[0]?.length === 1 ? rows[0].filter((line) => PAGE_NUMBER.test(line.text)) : [];
  // Several numbers together are the edge of a table.
  if (lines.filter((line) => PAGE_NUMBER.test(line.text)).length > 1) return numbers;
  return [...lines, ...numbers].filter((line) => line.size < 1.3 * em);
}

/** On how many pages each key occurs. */
function tally(pages: string[][]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const keys of pages) for (const key of new Set(keys)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}
