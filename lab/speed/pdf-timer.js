// Prints the milliseconds of one task on a PDF, in a fresh process that has already loaded Pith, as an open page has.
// The reader, or bare pdf.js, loads within the time.

import { readFileSync } from "node:fs";
import { load } from "../work/speed/package/node.js";
import { read } from "../work/speed/package/read/node.js";

const [task, path] = process.argv.slice(2);
const bytes = new Uint8Array(readFileSync(path));
const pith = await load();

const TASKS = {
  async bare() {
    await import("../work/speed/package/read/pdf/globals.js");
    const { getDocument } = await import("pdfjs-dist/legacy/build/pdf.mjs");
    const pdf = await getDocument({ data: bytes, verbosity: 0 }).promise;
    for (let page = 1; page <= pdf.numPages; page++) await (await pdf.getPage(page)).getTextContent();
  },
  read: () => read(new File([bytes], "report.pdf")),
  summarize: async () => pith.summarize([await TASKS.read()]),
};

const start = performance.now();
await TASKS[task]();
console.log(performance.now() - start);
