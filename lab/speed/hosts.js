// The interfaces. Opening one for a feature gives `time` for a run's files, `peak` memory so far in MB, and `close`.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { COMMAND, PACKAGE, WORK } from "./build.js";
import { FEATURES } from "./features.js";
import { peakOf } from "./memory.js";
import { closeBrowser, gzipped, openPage } from "./pages.js";

/** A process that answers each line with a line. */
function child(command, args, request) {
  const process = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(process, "close");
  const lines = createInterface(process.stdout)[Symbol.asyncIterator]();
  process.stdin.on("error", () => {}); // its missing answer tells that it has ended
  return {
    async time(paths) {
      process.stdin.write(`${JSON.stringify({ ...request, paths })}\n`);
      const { value, done } = await lines.next();
      if (done) throw new Error("The process ended.");
      return JSON.parse(value);
    },
    peak: () => peakOf(process.pid),
    close() {
      process.stdin.end();
      return closed;
    },
  };
}

function commandLine(feature, paths) {
  if (!FEATURES[feature]) return [process.execPath, `${PACKAGE}/read/command.js`, ...paths];
  const { verb, options = {} } = FEATURES[feature];
  if (verb === "restore") return [COMMAND, verb, "--key", paths[1], paths[0]];
  return [COMMAND, verb, ...Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]), ...paths];
}

function command(feature) {
  return {
    time(paths) {
      const [file, ...args] = commandLine(feature, paths);
      const start = performance.now();
      const { length } = execFileSync(file, args, { maxBuffer: 1e9, stdio: "pipe" });
      return { ms: performance.now() - start, length };
    },
  };
}

const browser = (name, options) => async (feature) => {
  const page = await openPage(name, options);
  await page.call("start", feature).catch(async (error) => {
    await page.close();
    throw error;
  });
  return { ...page, time: (paths) => page.call("time", paths), download: () => gzipped(page.fetched()) };
};

const alone = (open) => (feature) => closeBrowser().then(() => open(feature));

export const HOSTS = {
  chromium: { name: "Chromium", open: browser("chromium") },
  go: { name: "Go", open: alone((feature) => child(`${WORK}/timer`, [], FEATURES[feature])) },
  node: { name: "Node", open: alone((feature) => child(process.execPath, ["lab/speed/node-timer.js", feature])) },
  command: { name: "Command line", open: alone(command) },
  firefox: { name: "Firefox", open: browser("firefox") },
  plain: { name: "Chromium without SIMD", open: browser("chromium", { simd: false }) },
};
