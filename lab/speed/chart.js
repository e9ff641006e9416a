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
const rule = (x1, y1, x2, y2, colour = FAINT) =>
  `<path d="M${[x1, y1].map(round)}L${[x2, y2].map(round)}" stroke="${colour}"/>`;
const range = (first, last, step = 1) => Array.from({ length: (last - first) / step + 1 }, (_, i) => first + i * step);

const overlap = (a, b) => a.from < b.to && b.from < a.to && Math.abs(a.y - b.y) < LINE;

/** A label takes the nearest place beside its point that is clear. One that had to move has a line to its point. */
function labelled(marks, left) {
  const taken = marks.map(({ x, y }) => ({ from: x - 6, to: x + 6, y }));
  const isClear = (box) => box.from > left && box.to < left + PANEL + 20 && !taken.some((other) => overlap(box, other));
  return marks.flatMap(({ x, y, label, colour }) => {
    const places = [0, -1, 1, -2, 2, -3, 3].flatMap((lines) =>
      [1, -1].map((side) => {
        const [near, far] = [x + 10 * side, x + (10 + LETTER * label.length) * side];
        return { near, from: Math.min(near, far), to: Math.max(near, far), y: y + lines * (LINE + 3) };
      }),
    );
    const box = places.find(isClear) ?? places[0];
    taken.push(box);
    return [
      ...(box.y === y ? [] : [rule(x, y, (x + 4 * box.near) / 5, box.y, colour)]),
      `<circle cx="${round(x)}" cy="${round(y)}" r="5" fill="${colour}" stroke="#fff"/>`,
      text(box.near, box.y + 4, label, `fill="${colour}" text-anchor="${box.near > x ? "start" : "end"}"`),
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
    ...labelled(marks, left),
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
