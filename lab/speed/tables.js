// Writes the results as Markdown.

import { FEATURES, READERS } from "./features.js";
import { SIZES } from "./grid.js";
import { HOSTS } from "./hosts.js";
import { duration, figure, NAMES } from "./names.js";
import { targets } from "./targets.js";

const table = (head, rule, rows) => [head, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

/** One interface's times, or nothing if it has none. */
function grid(results, host) {
  const features = [...Object.keys(FEATURES), ...READERS];
  const sizes = SIZES.filter((size) => size !== 2e4 && features.some((feature) => results.get(host, feature, size)));
  const rows = features.flatMap((feature) => {
    const cells = sizes.map((size) => results.get(host, feature, size));
    const peak = cells.at(-1)?.mb;
    return cells.some(Boolean)
      ? [[NAMES[feature], ...cells.map((cell) => (cell ? duration(cell.ms) : "")), peak ? figure(peak) : ""]]
      : [];
  });
  if (rows.length === 0) return [];
  const head = ["Words", ...sizes.map((size) => (size === "news" ? "News" : size.toLocaleString("en"))), "Peak MB"];
  const trim = (cells) => (rows.some((row) => row.at(-1)) ? cells : cells.slice(0, -1));
  const rule = head.map((_, i) => (i === 0 ? "---" : "--:"));
  return [`### ${HOSTS[host].name}`, table(trim(head), trim(rule), rows.map(trim))];
}

export function tables(results) {
  const machine = results.get("machine");
  return [
    "## Results",
    ...(machine ? [`Measured on ${machine.cores} cores (${machine.model}), with ${machine.versions.join(", ")}.`] : []),
    "### Targets",
    table(["In Chromium, unless stated", "Target", "Result", "Met"], ["---", "---", "---", "---"], targets(results)),
    ...Object.keys(HOSTS).flatMap((host) => grid(results, host)),
  ].join("\n\n");
}
