export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Its point is its centre. */
export type Box = Point & Size;

export interface Line {
  from: Point;
  to: Point;
}

export const distance = (a: Point, b: Point) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const along = ({ from, to }: Line, share: number): Point => ({
  x: from.x + share * (to.x - from.x),
  y: from.y + share * (to.y - from.y),
});

/** How far one box must move to be `gap` clear of the other, or 0. */
export function overlap(a: Box, b: Box, gap: number): number {
  const across = (a.width + b.width) / 2 + gap - Math.abs(a.x - b.x);
  return across > 0 ? Math.max(0, Math.min(across, (a.height + b.height) / 2 + gap - Math.abs(a.y - b.y))) : 0;
}

/** The part of the line between two boxes' centres that lies outside both. */
export function lineBetween(from: Box, to: Box): Line {
  const inside = ({ width, height }: Box) =>
    Math.min(width / Math.abs(to.x - from.x), height / Math.abs(to.y - from.y)) / 2;
  return { from: along({ from, to }, inside(from)), to: along({ from, to }, 1 - inside(to)) };
}

/** Its sign tells which side of the line a point is on. */
const side = ({ from, to }: Line, { x, y }: Point) => (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);

export const cross = (a: Line, b: Line) => side(a, b.from) * side(a, b.to) < 0 && side(b, a.from) * side(b, a.to) < 0;

/** Whether a line comes within `gap` of a box: that is, neither axis nor the line itself separates them. */
export function touches(line: Line, box: Box, gap: number): boolean {
  const { from, to } = line;
  const dx = Math.abs(to.x - from.x);
  const dy = Math.abs(to.y - from.y);
  const width = box.width + 2 * gap;
  const height = box.height + 2 * gap;
  return (
    Math.abs(from.x + to.x - 2 * box.x) < dx + width &&
    Math.abs(from.y + to.y - 2 * box.y) < dy + height &&
    2 * Math.abs(side(line, box)) < dx * height + dy * width
  );
}
