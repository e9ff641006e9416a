import type { Point } from "pith-summarizer";
import { type Doc, placeOf } from "./documents.js";

/** A summary as it is laid out, on screen and in files alike. */
export interface Outline {
  title: string;
  sections: { heading: string; items: Item[] }[];
}

export interface Item {
  /** Among the summary's points. */
  index: number;
  text: string;
  place: string;
}

/** The first sentence of a turn has its speaker's label already. */
function attributed({ text, speaker }: Point): string {
  return !speaker || text.startsWith(`${speaker}:`) ? text : `${speaker}: ${text}`;
}

/** If `anonymous`, nothing is used but the points' own fields, in which the names are already hidden. */
export function outline(points: readonly Point[], docs: readonly Doc[], anonymous: boolean): Outline {
  const headed = new Set(points.map((point) => point.heading)).size > 1;
  const sections: Outline["sections"] = [];
  for (const [index, point] of points.entries()) {
    const heading = headed ? point.heading : "";
    if (sections.at(-1)?.heading !== heading) sections.push({ heading, items: [] });
    sections.at(-1)?.items.push({ index, text: attributed(point), place: placeOf(point.sources[0], docs, anonymous) });
  }
  return { title: anonymous || docs.length > 1 ? "" : (docs[0]?.title ?? ""), sections };
}
