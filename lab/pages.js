// Scores the HTML reader on Zyte's article extraction benchmark, by its own measure: F1 over word 4-gram shingles,
// from precision and recall averaged over pages. A third of the pages, chosen by a hash, are held out from tuning.
//
//   node lab/pages.js --data DIR [--tuning] [--worst N]

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { readHtml } from "pith-summarizer/read";

const { values } = parseArgs({
  options: { data: { type: "string" }, tuning: { type: "boolean" }, worst: { type: "string", default: "0" } },
});
if (!values.data) throw new Error("Name the data folder with --data.");

function shingles(text) {
  const words = text.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const counts = new Map();
  for (let i = 0; i < Math.min(words.length, Math.max(1, words.length - 3)); i++) {
    const shingle = words.slice(i, i + 4).join(" ");
    counts.set(shingle, (counts.get(shingle) ?? 0) + 1);
  }
  return counts;
}

const sum = (numbers) => [...numbers].reduce((total, n) => total + n, 0);

/** Precision is NaN for a page on which nothing was found, and is then left out of the mean. */
function score(truth, found) {
  const shared = sum([...found].map(([shingle, n]) => Math.min(n, truth.get(shingle) ?? 0)));
  return { precision: shared / sum(found.values()), recall: shared / sum(truth.values()) };
}

function report(name, rows) {
  if (rows.length === 0) return;
  const [precision, recall] = ["precision", "recall"].map((measure) => {
    const known = rows.map((row) => row[measure]).filter((n) => !Number.isNaN(n));
    return sum(known) / known.length;
  });
  const [f1, p, r] = [(2 * precision * recall) / (precision + recall), precision, recall].map((n) => n.toFixed(3));
  console.log(`${name}: ${rows.length} pages, F1 ${f1}, precision ${p}, recall ${r}`);
}

const scratch = mkdtempSync(join(tmpdir(), "pith-pages-"));
const rows = [];
try {
  execFileSync("tar", ["xzf", join(values.data, "pages/article-extraction-benchmark.tar.gz"), "-C", scratch]);
  const index = join(
    scratch,
    readdirSync(scratch, { recursive: true }).find((path) => path.endsWith("ground-truth.json")),
  );
  for (const [id, { articleBody }] of Object.entries(JSON.parse(readFileSync(index, "utf8")))) {
    const heldOut = createHash("sha256").update(id).digest()[0] % 3 === 0;
    if (heldOut && values.tuning) continue;
    const { text } = await readHtml(readFileSync(join(dirname(index), "html", `${id}.html`), "utf8"));
    rows.push({ id, heldOut, ...score(shingles(articleBody), shingles(text)) });
  }
} finally {
  rmSync(scratch, { recursive: true });
}

const tuning = rows.filter((row) => !row.heldOut);
report("tuning", tuning);
report(
  "held out",
  rows.filter((row) => row.heldOut),
);
if (!values.tuning) report("all", rows);
const loss = (row) => 2 - (row.precision || 0) - row.recall;
for (const { id, precision, recall } of tuning.sort((a, b) => loss(b) - loss(a)).slice(0, Number(values.worst))) {
  console.log(id, precision.toFixed(2), recall.toFixed(2));
}
