// Sets the results against the targets.

import { FEATURES, READERS, STYLES } from "./features.js";
import { TENFOLD } from "./grid.js";
import { HOSTS } from "./hosts.js";
import { duration, figure, megabytes, NAMES } from "./names.js";

const times = (n) => `${figure(n)} times`;
const perSecond = (n) => `${figure(n)} a second`;

/** The most that a measure grows from one size to ten times that size, and where. */
function worstGrowth(results, measure) {
  const steps = Object.keys(HOSTS).flatMap((host) =>
    [...Object.keys(FEATURES), ...READERS].flatMap((feature) =>
      TENFOLD.map((size) => ({
        ratio: results.get(host, feature, 10 * size)?.[measure] / results.get(host, feature, size)?.[measure],
        where: `${NAMES[feature]}, ${HOSTS[host].name}, from ${size.toLocaleString("en")} words`,
      })),
    ),
  );
  return steps.filter(({ ratio }) => ratio > 0).sort((a, b) => b.ratio - a.ratio)[0] ?? {};
}

/** The rows of the table: what was measured, the target, the result, and whether it is met. */
export function targets(results) {
  const rows = [];
  const row = (bound, isMet) => (name, value, write, target, note) => {
    const [goal, verdict] = target ? [`${bound} ${write(target)}`, isMet(value, target) ? "yes" : "**no**"] : ["", ""];
    if (Number.isFinite(value)) rows.push([name, goal, write(value) + (note ? ` (${note})` : ""), verdict]);
  };
  const [atMost, atLeast] = [row("at most", (a, b) => a <= b), row("at least", (a, b) => a >= b)];
  const ms = (feature, size, host = "chromium") => results.get(host, feature, size)?.ms;
  function beside(name, peer, size, host, target) {
    const [own, other] = [ms("extract", size, host), ms(peer, size, host)];
    atLeast(
      name,
      other / own,
      (n) => `${times(n)} as fast`,
      target,
      `${duration(own ?? 0)} and ${duration(other ?? 0)}`,
    );
  }
  const [load, download, cancel, jsonl, report] = ["load", "download", "cancel", "jsonl", "report"].map((name) =>
    results.get(name),
  );

  const limits = { extract: 10, concise: 30, headline: 30, abstract: 300 };
  for (const style of STYLES) atMost(`A median news article, ${style}`, ms(style, "news"), duration, limits[style]);
  beside("That extract, beside T5-small", "t5", "news", "chromium", 100);
  beside("beside MiniLM", "minilm", "news", "chromium", 30);
  beside("beside ts-textrank", "textrank", "news", "chromium");
  beside("20,000 words, beside ts-textrank", "textrank", 2e4, "chromium", 2);
  beside("20,000 words in Node, beside ts-textrank", "textrank", 2e4, "node", 2);
  atMost("`load()` to the first summary, files cached", load?.cached, duration, 200);
  atMost("`load()` to the first summary, from a local server", load?.first, duration);
  atMost("1,000,000 words: time", ms("extract", 1e6), duration, 15_000);
  atMost("1,000,000 words: memory", results.get("chromium", "extract", 1e6)?.mb, megabytes, 600);
  atLeast("1,000,000 words: reports of progress", cancel?.reports, figure, 1);
  atMost("1,000,000 words: a cancel after one second", cancel?.cancel, duration, 100);
  atMost("1,000,000 words: the longest that a cancel could wait", cancel?.deaf, duration, 100);
  for (const [name, measure] of Object.entries({ time: "ms", memory: "mb" })) {
    const { ratio, where } = worstGrowth(results, measure);
    atMost(`Ten times the input: the worst growth in ${name}`, ratio, times, 12, where);
  }
  atLeast("`pith --jsonl` on two cores, news articles", jsonl?.many.rate, perSecond, 600);
  for (const { articles, mb } of Object.values(jsonl ?? {})) {
    atMost(`\`pith --jsonl\`: memory for ${articles.toLocaleString("en")} articles`, mb, megabytes);
  }
  atMost("Download to the first summary, gzipped", download?.first, megabytes, 5);
  atMost("Further download for the other styles and concepts", download?.rest, megabytes, 5);
  for (const [name, task] of Object.entries({ read: "read", "read and summarized": "summarize" })) {
    const note = report && `${duration(report[task])} and ${duration(report.bare)}`;
    const ratio = report?.[task] / report?.bare;
    atMost(`An annual report ${name} in Node, beside bare pdf.js`, ratio, (n) => `${times(n)} as long`, 0, note);
  }
  return rows;
}
