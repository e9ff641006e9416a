// Draws ROUGE-1 on news against time and against download size, as SVG. quality.json has the scores.

import { readFileSync } from "node:fs";
import { PEERS } from "./features.js";
import { duration, megabytes, NAMES } from "./names.js";

const [WIDTH, HEIGHT, TOP, BOTTOM, PANEL] = [920, 440, 52, 352, 375];
const [OWN, PEER, INK, FAINT] = ["#22594a", "#a5541b", "#333", "#e4e4e4"];
/** The height of a label, and the width of its average letter. */
const [LINE, LETTER] = [15, 6.6];

const PANELS = [
  { left: 60, measure: "ms", write: duration, title: "Time for a median news article in Chromium" },
  { left: 510, measure: "download", write: megabytes, title: "Download, gzipped" },
];

const round = (n) => Math.round(n * 10) / 10;
const text = (x, y, content, attributes = "") =>
  `<text x="${round(x)}" y="${round(y)}" ${attributes}>${content}</text>`;
const rule = (x1, y1, x2, y2) => `<path d="M${[x1, y1].map(round)}L${[x2, y2].map(round)}" stroke="${FAINT}"/>`;
const range = (first, last, step = 1) => Array.from({ length: (last - first) / step + 1 }, (_, i) => first + i * step);

/** A label goes to the right of its point if it fits there, and down until it is clear of those above. */
function labelled(marks, right) {
  const placed = [];
  return marks.flatMap(({ x, y, label, colour }) => {
    const width = LETTER * label.length;
    const box = { from: x + 10 + width < right ? x + 10 : x - 10 - width, width, y: y + 4 };
    const hits = (other) =>
      Math.abs(other.y - box.y) < LINE && other.from < box.from + width && box.from < other.from + other.width;
    while (placed.some(hits)) box.y++;
    placed.push(box);
    const [at, anchor] = box.from > x ? [x + 10, "start"] : [x - 10, "end"];
    return [
      `<circle cx="${round(x)}" cy="${round(y)}" r="5" fill="${colour}" stroke="#fff"/>`,
      text(at, box.y, label, `fill="${colour}" text-anchor="${anchor}"`),
    ];
  });
}

function panel(points, { left, measure, write, title }) {
  const powers = points.map((point) => Math.log10(point[measure]));
  const [first, last] = [Math.floor(Math.min(...powers) - 0.05), Math.ceil(Math.max(...powers) + 0.05)];
  const [low, high] = [2 * Math.floor(points.at(-1).rouge / 2 - 0.5), 2 * Math.ceil(points[0].rouge / 2 + 0.5)];
  const x = (power) => left + (PANEL * (power - first)) / (last - first);
  const y = (rouge) => BOTTOM - ((BOTTOM - TOP) * (rouge - low)) / (high - low);
  const marks = points.map((point, i) => ({
    x: x(powers[i]),
    y: y(point.rouge),
    label: `${point.name}, ${write(point[measure])}`,
    colour: point.colour,
  }));
  return [
    ...range(low, high, 2).flatMap((rouge) => [
      rule(left, y(rouge), left + PANEL, y(rouge)),
      text(left - 8, y(rouge) + 4, rouge, 'text-anchor="end"'),
    ]),
    ...range(first, last).flatMap((power) => [
      rule(x(power), TOP, x(power), BOTTOM),
      text(x(power), BOTTOM + 18, write(10 ** power), 'text-anchor="middle"'),
    ]),
    text(left + PANEL / 2, BOTTOM + 40, title, 'text-anchor="middle" font-weight="bold"'),
    ...labelled(marks, left + PANEL + 20),
  ];
}

/** Nothing, until every summarizer with a score has been timed. */
export function chart(results) {
  const points = Object.entries(JSON.parse(readFileSync(new URL("quality.json", import.meta.url), "utf8")))
    .filter(([, { rouge }]) => rouge)
    .map(([feature, quality]) => ({
      ...quality,
      ...results.get("chromium", feature, "news"),
      ...(PEERS.includes(feature) ? { name: NAMES[feature], colour: PEER } : { name: `Pith ${feature}`, colour: OWN }),
    }))
    .sort((a, b) => b.rouge - a.rouge);
  if (!points.every(({ ms }) => ms)) return undefined;
  const scores = (some) =>
    some.map(({ name, rouge, basis }) => `${name} ${rouge.toFixed(1)}${basis ? ` (${basis})` : ""}`).join(", ");
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="Helvetica, Arial, sans-serif" font-size="13" fill="${INK}">`,
    `<title>ROUGE-1 on news against time and download size: ${scores(points)}</title>`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    text(36, 30, "ROUGE-1 on CNN/DailyMail news", 'font-size="16" font-weight="bold"'),
    text(WIDTH - 30, 30, "Higher and further left is better", 'text-anchor="end"'),
    ...PANELS.flatMap((settings) => panel(points, settings)),
    text(
      36,
      HEIGHT - 16,
      `${scores(points.filter(({ basis }) => basis))}. Pith: the whole test set.`,
      'font-size="12"',
    ),
    "</svg>\n",
  ].join("\n");
}
