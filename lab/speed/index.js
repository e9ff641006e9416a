// Times every feature through every interface, prints the tables of docs/speed.md and draws its chart.

import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { prepare } from "./build.js";
import { chart } from "./chart.js";
import { cells, measureCells, SIZES } from "./grid.js";
import { Inputs } from "./inputs.js";
import { closeBrowser } from "./pages.js";
import { Results } from "./results.js";
import { tables } from "./tables.js";
import { TRIALS } from "./trials.js";

const USAGE = `Usage: node lab/speed --data DIR [--only NAMES] [--hosts NAMES] [--sizes SIZES] [--full] [--resume]
       node lab/speed --print

Run ./build.sh first, and nothing else meanwhile. Lists are parted by commas.

  --only    features, readers, peers and trials: ${[...new Set(cells(true).map((cell) => cell.feature))].join(" ")}
            ${Object.keys(TRIALS).join(" ")}
  --hosts   ${[...new Set(cells(true).map((cell) => cell.host))].join(" ")}
  --sizes   ${SIZES.join(" ")}; with --hosts or --sizes, a trial runs only if --only names it
  --full    a million words through every interface, and not only Chromium and Go
  --resume  measure only what has no saved result
  --print   measure nothing`;

const [list, flag] = [{ type: "string" }, { type: "boolean" }];
const { values: args } = parseArgs({
  options: { data: list, only: list, hosts: list, sizes: list, full: flag, resume: flag, print: flag, help: flag },
});
const known = {
  only: [...cells(true).map((cell) => cell.feature), ...Object.keys(TRIALS)],
  hosts: cells(true).map((cell) => cell.host),
  sizes: SIZES.map(String),
};
const isUnknown = Object.keys(known).some((name) => args[name]?.split(",").some((item) => !known[name].includes(item)));
if (args.help || isUnknown || !(args.data || args.print)) {
  console.error(USAGE);
  process.exit(args.help ? 0 : 2);
}

const results = new Results();
if (!args.print) {
  const allows = (names, name) => names?.split(",").includes(String(name)) ?? true;
  const isDue = (...key) => !(args.resume && results.get(...key));
  const due = cells(args.full).filter(
    ({ host, feature, size }) =>
      allows(args.only, feature) && allows(args.hosts, host) && allows(args.sizes, size) && isDue(host, feature, size),
  );
  const named = args.only ?? (args.hosts || args.sizes ? "" : undefined);
  const trials = Object.keys(TRIALS).filter((name) => allows(named, name) && isDue(name));
  await prepare(due.map(({ feature }) => feature));
  const inputs = new Inputs(args.data);
  try {
    for (const name of trials) await results.record([name], () => TRIALS[name](inputs));
    await measureCells(due, inputs, results);
  } finally {
    await closeBrowser();
  }
}

console.log(tables(results));
const picture = chart(results);
if (picture) writeFileSync("docs/quality-speed.svg", picture);
if (results.failures.length > 0) {
  console.error(`\nFailed:\n${results.failures.join("\n")}`);
  process.exitCode = 1;
}
