// Sorts the rows of a column into paragraphs, and passes over tables.

import { endsSentence, listItem } from "../markdown.js";
import type { Column } from "./columns.js";
import { characters, commonest, joinLines, type Line, least, most } from "./lines.js";

export interface Paragraph {
  lines: (Line & { page: number })[];
  /** Whether its last line reaches the right of its column, so that it may go on in the next. */
  full: boolean;
}

export const sameSize = (a: Line, b: Line) => Math.abs(a.size - b.size) < 0.06 * a.size;

const isFigure = (text: string) => !/\p{L}{2}/u.test(text.replace(/n\/a/g, ""));

/** Whether a row is cells, and not a bullet and its text or a line with stretched spaces. */
function isTabular(row: Line[]): boolean {
  const cells = row.slice(row[0] && row[0].text.length < 6 && isFigure(row[0].text) ? 1 : 0);
  const gaps = cells.filter((cell, i) => cell.left - (cells[i - 1]?.right ?? Infinity) > 1.4 * cell.size);
  return gaps.length > 1 || gaps.some((cell) => isFigure(cell.text));
}

/** Parts a column into its running text and its tables, of which a count is returned. */
export function withoutTables(column: Column): { lines: Line[]; tables: number } {
  const tabular = column.map(isTabular);
  const near = (i: number, step: number) => tabular[i + step] || tabular[i + 2 * step];
  const lines: Line[] = [];
  let [tables, inTable] = [0, false];
  column.forEach((row, i) => {
    const line = joinLines(row);
    const isCell = tabular[i] ? near(i, -1) || near(i, 1) : near(i, -1) && near(i, 1) && !endsSentence(line.text);
    if (isCell && !inTable) tables++;
    inTable = Boolean(isCell);
    const isContents = /(\. ?){5} ?\w+$/.test(line.text.slice(-24));
    const isLabel = isFigure(line.text) && !endsSentence(line.text); // of a chart's axis, or a formula
    if (!isCell && !isContents && !isLabel) lines.push(line);
  });
  return { lines, tables };
}

/** The usual distance between the baselines within a paragraph, in ems, for each size of type. */
export function leadings(columns: Line[][]): (size: number) => number {
  const steps = new Map<number, number[]>();
  for (const lines of columns) {
    lines.forEach((line, i) => {
      const above = lines[i - 1];
      if (!above || above.size !== line.size || !/^\p{Ll}/u.test(line.text)) return;
      if (!steps.has(line.size)) steps.set(line.size, []);
      steps.get(line.size)?.push(Math.round((20 * (line.y - above.y)) / line.size) / 20);
    });
  }
  const usual = new Map([...steps].map(([size, list]) => [size, commonest(list, Number, () => 1)]));
  return (size) => Math.min(usual.get(size) ?? 1.3, 2.6);
}

export function paragraphsOf(lines: Line[], page: number, leading: (size: number) => number): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  const bodyFont = commonest(lines, (line) => line.font, characters);
  lines.forEach((line, i) => {
    const around = lines.slice(Math.max(0, i - 4), i + 4);
    const [left, right] = [least(around, (near) => near.left), most(around, (near) => near.right)];
    const isFull = (near: Line) => right - near.right < Math.max(0.2 * (right - left), 4 * near.size);
    const open = paragraphs.at(-1);

    function isNew(first: Line, above: Line): boolean {
      const step = (line.y - above.y) / line.size;
      if (line.numbered && (first.numbered || endsSentence(above.text))) return true;
      if (step > 1.18 * leading(line.size) + 0.05) return true;
      // Small capitals can outweigh the rest of a line.
      if (!sameSize(above, line))
        return !(
          (above.mixed || line.mixed) &&
          isFull(above) &&
          !endsSentence(above.text) &&
          Math.abs(above.size - line.size) < 0.2 * line.size
        );
      const isClosed = endsSentence(above.text) || above.text.endsWith(":");
      const item = listItem(line.text);
      if (item && (isClosed || !isFull(above) || listItem(first.text) || /^[^-–\d]/.test(line.text))) return true;
      if (/^\p{Ll}/u.test(line.text)) return false;
      // The next word would have fitted, so the break was meant, as in a list whose bullets are drawings.
      if (above.right < (left + right) / 2 && !/(,| \p{Ll}{1,3})$/u.test(above.text)) return true;
      const isSetApart = (near: Line) => !near.mixed && near.font !== bodyFont;
      if (above.font !== line.font && isSetApart(above) && !isFull(above)) return true;
      if (above.font !== line.font && isSetApart(line) && isClosed) return true;
      const indent = (line.left - above.left) / line.size;
      if (isClosed && /^(\p{Lu}{2,} ?)+:/u.test(line.text)) return true;
      const isHanging = above === first && listItem(first.text);
      const isOutdented = indent < -0.6 && above !== first;
      return isClosed && (!isFull(above) || (indent > 0.6 && !isHanging) || isOutdented);
    }

    const [first, above] = [open?.lines[0], open?.lines.at(-1)];
    if (open && first && above && !isNew(first, above)) {
      open.lines.push({ ...line, page });
      open.full = isFull(line);
    } else paragraphs.push({ lines: [{ ...line, page }], full: isFull(line) });
  });
  return paragraphs;
}
