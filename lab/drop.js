// Times the site from the drop of a long PDF to its summary, beside the time that pdf.js alone takes to give its text.
//
//   ./build.sh site && node lab/drop.js --data DIR [--file files/NAME.pdf] [--runs 5]
//
// Each run has a new profile, and both clocks include starting pdf.js. The site has loaded before the drop.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { launch, serve } from "../site/test/browser.js";
import { median, spread } from "./timing.js";

const { values } = parseArgs({
  options: {
    data: { type: "string" },
    file: { type: "string", default: "files/report-fed-annual-2023.pdf" },
    runs: { type: "string", default: "5" },
  },
});
if (!values.data) throw new Error("Name the folder of data sets with --data.");
const base64 = readFileSync(join(values.data, values.file), "base64");
const [site, library, browser] = await Promise.all([serve("dist/site"), serve("node_modules/pdfjs-dist"), launch()]);

async function bare(page) {
  await page.goto(`${library.url}build/pdf.min.mjs`); // any page of that origin will do
  return page.evaluate(async (base64) => {
    const data = Uint8Array.fromBase64(base64);
    const start = performance.now();
    const pdfjs = await import(location.href);
    pdfjs.GlobalWorkerOptions.workerSrc = "pdf.worker.min.mjs";
    const pdf = await pdfjs.getDocument({ data }).promise;
    for (let number = 1; number <= pdf.numPages; number++) await (await pdf.getPage(number)).getTextContent();
    return performance.now() - start;
  }, base64);
}

async function drop(page) {
  await page.goto(site.url);
  await page.waitForSelector("#offline:not(:empty)");
  return page.evaluate(async (base64) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], "report.pdf"));
    let read;
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...message) {
      if (message[0].method === "analyze") read = performance.now();
      post.apply(this, message);
    };
    const start = performance.now();
    let [stall, last] = [0, start];
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    for (let done = false; !done; last = performance.now()) {
      done = document.querySelector("#summary li");
      const failure = document.querySelector(".failed, .alert:not(:empty)");
      if (failure) throw new Error(failure.textContent);
      await new Promise((resolve) =>
        done ? requestAnimationFrame(() => setTimeout(resolve)) : setTimeout(resolve, 20),
      );
      stall = Math.max(stall, performance.now() - last);
    }
    return { time: last - start, reading: read - start, stall };
  }, base64);
}

async function inNewProfile(measure) {
  const context = await browser.createBrowserContext();
  return measure(await context.newPage()).finally(() => context.close());
}

const [baseline, drops] = [[], []];
for (let run = 0; run < Number(values.runs); run++) {
  baseline.push(await inNewProfile(bare));
  drops.push(await inNewProfile(drop));
}
const times = drops.map(({ time }) => time);
console.log(`pdf.js alone     ${spread(baseline)}`);
console.log(`drop to summary  ${spread(times)}`);
console.log(`  reading        ${spread(drops.map(({ reading }) => reading))}`);
console.log(`  summarizing    ${spread(drops.map(({ time, reading }) => time - reading))}`);
console.log(`  longest stall  ${spread(drops.map(({ stall }) => stall))}`);
console.log(`ratio            ${(median(times) / median(baseline)).toFixed(2)}`);
await browser.close();
for (const server of [site, library]) server.close();
