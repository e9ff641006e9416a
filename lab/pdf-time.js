// Times the PDF reader beside bare pdf.js, which only extracts the text, on the long annual report. Each run is a fresh
// Node process that has already loaded Pith, as an open page has. The readers load within the time measured.
//
//   node lab/pdf-time.js --data DIR [--runs N]

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { load } from "pith-summarizer";
import { read } from "pith-summarizer/read";
import { median } from "./timing.js";

const { values } = parseArgs({
  options: { data: { type: "string" }, runs: { type: "string", default: "5" }, only: { type: "string" } },
});
if (!values.data) throw new Error("Name the data folder with --data.");
const bytes = new Uint8Array(readFileSync(join(values.data, "files/report-fed-annual-2023.pdf")));

const TASKS = {
  async "pdf.js"() {
    await import("../wasm/dist/read/pdf/globals.js");
    const { getDocument } = await import("pdfjs-dist/legacy/build/pdf.mjs");
    const pdf = await getDocument({ data: bytes, verbosity: 0 }).promise;
    for (let page = 1; page <= pdf.numPages; page++) await (await pdf.getPage(page)).getTextContent();
  },
  read: () => read(new File([bytes], "report.pdf")),
  "read and summarize": async (pith) => pith.summarize([await TASKS.read()]),
};

if (values.only) {
  const pith = await load();
  const start = performance.now();
  await TASKS[values.only](pith);
  console.log(performance.now() - start);
} else {
  const time = (name) =>
    Number(execFileSync(process.execPath, [process.argv[1], "--data", values.data, "--only", name]));
  const names = Object.keys(TASKS);
  const runs = Array.from({ length: Number(values.runs) }, () => names.map(time));
  const medians = names.map((_, i) => median(runs.map((run) => run[i])));
  names.forEach((name, i) => {
    console.log(`${name}: ${Math.round(medians[i])} ms, ${(medians[i] / medians[0]).toFixed(2)} times pdf.js`);
  });
}
