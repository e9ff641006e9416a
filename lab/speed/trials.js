// The measurements that are not cells of the grid.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { median } from "../timing.js";
import { COMMAND, WORK } from "./build.js";
import { peakOf } from "./memory.js";
import { gzipped, openPage, versionOf } from "./pages.js";

async function inChromium(work) {
  const page = await openPage("chromium");
  return work(page).finally(page.close);
}

/** `pith --jsonl` on two cores, with its start. */
async function stream(articles) {
  const file = `${WORK}/inputs/articles.jsonl`;
  writeFileSync(file, articles.map((text) => `${JSON.stringify({ text })}\n`).join(""));
  const input = openSync(file);
  const start = performance.now();
  const env = { ...process.env, GOMAXPROCS: "2" };
  const command = spawn(COMMAND, ["--jsonl"], { env, stdio: [input, "ignore", "inherit"] });
  let mb;
  const watch = setInterval(() => {
    mb = peakOf(command.pid) ?? mb;
  }, 50);
  const [code] = await once(command, "close");
  const seconds = (performance.now() - start) / 1000;
  clearInterval(watch);
  closeSync(input);
  if (code !== 0) throw new Error(`The command exited with ${code}.`);
  return { articles: articles.length, rate: articles.length / seconds, mb };
}

/** Those that need no browser come first, so that none is running. */
export const TRIALS = {
  jsonl: async ({ news }) => ({ few: await stream(news.slice(0, 500)), many: await stream(news.slice(0, 5000)) }),

  /** The annual report in Node, by turns with bare pdf.js. */
  report({ data }) {
    const tasks = ["bare", "read", "summarize"];
    const file = join(data, "files/report-fed-annual-2023.pdf");
    const time = (task) => Number(execFileSync(process.execPath, ["lab/speed/pdf-timer.js", task, file]));
    const runs = Array.from({ length: 3 }, () => tasks.map(time));
    return Object.fromEntries(tasks.map((task, i) => [task, median(runs.map((run) => run[i]))]));
  },

  machine: async () => ({
    cores: availableParallelism(),
    model: cpus()[0].model.trim(),
    versions: [
      await versionOf("firefox"),
      await versionOf("chromium"),
      `Node ${Number.parseInt(process.versions.node, 10)}`,
    ],
  }),

  load: (inputs) =>
    inChromium(async (page) => {
      const times = [];
      for (let run = 0; run < 8; run++) {
        if (run > 0) await page.reopen();
        times.push(await page.call("firstSummary", inputs.text("news", run)));
        if (page.fetched().length > 0 && run > 0) throw new Error("The files were not cached.");
      }
      return { first: times[0], cached: median(times.slice(1)) };
    }),

  download: (inputs) =>
    inChromium(async (page) => {
      await page.call("firstSummary", inputs.text("news"));
      const first = gzipped(page.fetched());
      await page.call("everythingElse", inputs.text("news"));
      const files = page.fetched();
      return { first, rest: gzipped(files), files: files.map((file) => file.split("/").at(-1)) };
    }),

  cancel: (inputs) =>
    inChromium(async (page) => page.call("interruptions", ...(await inputs.files("extract", 1e6, 0)))),
};
