// Writes each type of summary from Pith's points.

import { escapeLine } from "../read/markdown.js";
import type { Analysis, Pith, Point } from "../types.js";
import type { Settings } from "./types.js";

const BULLETS = { short: 3, medium: 5, long: 7 };
const SENTENCES = { short: 1, medium: 3, long: 5 };
const HEADLINE_WORDS = { short: 12, medium: 17, long: 22 };
/** How much of a context is used, in UTF-16 units, which keeps it within the limit of a query. */
const MAX_CONTEXT = 3000;

/** The summary, in the chunks that a stream gives. */
export async function compose(
  pith: Pith,
  input: string,
  context: string,
  settings: Settings,
  signal: AbortSignal,
): Promise<string[]> {
  const { type, format, length } = settings;
  const write = format === "markdown" ? escapeLine : (text: string) => text;
  const text = input.replaceAll("\0", " ");
  if (type === "headline") {
    const { points } = await pith.summarize(text, { style: "headline", words: HEADLINE_WORDS[length], signal });
    return points.map((point) => write(point.text));
  }
  const analysis = await pith.analyze(text, { signal });
  try {
    const points = await select(analysis, (type === "key-points" ? BULLETS : SENTENCES)[length], context);
    const [opening, separator] = type !== "key-points" ? ["", " "] : [format === "markdown" ? "- " : "• ", "\n"];
    return points.map(
      ({ speaker, text }, i) => (i > 0 ? separator : "") + opening + write(speaker ? `${speaker}: ${text}` : text),
    );
  } finally {
    analysis.dispose();
  }
}

const best = async (analysis: Analysis, sentences: number) => (await analysis.summarize({ sentences })).points;
const startOf = (point: Point) => point.sources[0]?.start ?? 0;

/** The context may change only the weakest of several points, and only for one that nearly made it. */
async function select(analysis: Analysis, count: number, context: string): Promise<Point[]> {
  const points = await best(analysis, count);
  if (count === 1 || !context.trim()) return points;
  const query = context.slice(0, MAX_CONTEXT).replaceAll("\0", " ");
  const focused = (await analysis.summarize({ sentences: 2, query })).points;
  const nearly = await best(analysis, 2 * count);
  const isAmong = (list: Point[], point: Point) => list.some((other) => startOf(other) === startOf(point));
  const hinted = focused.find((point) => !isAmong(points, point) && isAmong(nearly, point));
  if (!hinted) return points;
  return [...(await best(analysis, count - 1)), hinted].sort((a, b) => startOf(a) - startOf(b));
}
