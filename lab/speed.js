// Prints the speed table. Run ./build.sh first, and nothing else meanwhile.
//
//   node lab/speed.js --data DIR

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gunzipSync, gzipSync } from "node:zlib";
import { load } from "pith-summarizer";
import * as textrank from "ts-textrank";
import { build } from "vite";
import { launch, serve } from "../site/test/browser.js";

const { values: args } = parseArgs({ options: { data: { type: "string" } } });
if (!args.data) throw new Error("usage: node lab/speed.js --data DIR");

const texts = (set) =>
  String(gunzipSync(readFileSync(join(args.data, "summaries", `${set}.jsonl.gz`))))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).documents[0].text);

/** Real articles end to end, cut at a number of words. */
function longText(words, pool) {
  const parts = [];
  for (let i = 0, left = words; left > 0; i++) {
    const taken = pool[i].match(/\S+\s*/g).slice(0, left);
    parts.push(taken.join(""));
    left -= taken.length;
  }
  return parts.join("\n\n");
}

const news = texts("news-test");
const size = (text) => text.split(/\s+/).length;
const middle = news.toSorted((a, b) => size(a) - size(b)).slice(news.length / 2 - 30, news.length / 2 + 30);
/** Each input is a list of texts, of which the median time counts. */
const inputs = {
  [`News, ${size(middle[30])} words`]: middle,
  "10,000 words": Array(7).fill(longText(1e4, news)),
  "100,000": Array(3).fill(longText(1e5, news)),
  "1,000,000": [longText(1e6, news)],
};

/** Runs in Node and, by its source, in the page. The first texts warm the engine. */
async function median(run, texts) {
  for (const text of texts.slice(0, texts.length / 3)) await run(text);
  const times = [];
  for (const text of texts) {
    const start = performance.now();
    await run(text);
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[times.length >> 1];
}

function peer(library) {
  const { AbsoluteSummarizerConfig, DefaultTextParser, NullLogger, SorensenDiceSimilarity, Summarizer } = library;
  const config = new AbsoluteSummarizerConfig(
    3,
    new SorensenDiceSimilarity(),
    new DefaultTextParser(),
    0.85,
    Summarizer.SORT_OCCURENCE,
  );
  return (text) => new Summarizer(config, new NullLogger()).summarize(text, "en");
}

async function row(name, time, columns = Object.keys(inputs).length) {
  const cells = [];
  for (const texts of Object.values(inputs)) {
    const ms = cells.length < columns ? await time(texts) : undefined;
    cells.push(ms === undefined ? "" : `${ms < 100 ? ms.toFixed(1) : Math.round(ms).toLocaleString("en")} ms`);
  }
  console.log(`| ${name} | ${cells.join(" | ")} |`);
}

const command = (input, ...flags) => execFileSync("dist/pith", flags, { input, maxBuffer: 1 << 30 });

function inGo(feature, texts) {
  const env = { ...process.env, GOTOOLCHAIN: "go1.27.3", GOEXPERIMENT: "simd" };
  return Number(execFileSync("go", ["run", "./lab/timer", feature], { input: JSON.stringify(texts), env }));
}

const bundled = await build({
  logLevel: "silent",
  define: { "process.env": "{}" },
  build: { write: false, lib: { entry: "node_modules/ts-textrank", formats: ["iife"], name: "textrank" } },
});
const browser = await launch([], { protocolTimeout: 600_000 });

/** A page with the package loaded. Its worker keeps the instance where its memory can be read. */
async function open(simd) {
  const prelude = `const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...a) => (globalThis.made = await instantiate(...a));
    ${simd ? "" : "WebAssembly.validate = () => false;"}`;
  const server = await serve("wasm/dist", (path, bytes) => (path.endsWith("/worker.js") ? prelude + bytes : bytes));
  const page = await browser.newPage();
  await page.goto(`${server.url}error.js`);
  await page.addScriptTag({ content: `${bundled[0].output[0].code};${median};${peer}` });
  const start = await page.evaluate(async (text) => {
    const start = performance.now();
    globalThis.pith = await (await import("./index.js")).load();
    await pith.summarize(text);
    return performance.now() - start;
  }, middle[0]);
  const files = server.requests.filter((path) => path.startsWith("/app/")).map((path) => path.slice(5));
  server.close();
  return {
    page,
    start,
    download: [...new Set(files)].reduce((sum, f) => sum + gzipSync(readFileSync(join("wasm/dist", f))).length, 0),
    time: (feature) => (texts) => page.evaluate((f, texts) => median((text) => pith[f](text), texts), feature, texts),
    memory: () => page.workers()[0].evaluate(() => Math.round(made.instance.exports.mem.buffer.byteLength / 1e6)),
    // The network is the stretch of progress from 0.35 on.
    network: () =>
      page.evaluate(async (text) => {
        let start;
        const onProgress = (done) => {
          if (done >= 0.35) start ??= performance.now();
        };
        await pith.analyze(text, { onProgress });
        return performance.now() - start;
      }, inputs["100,000"][0]),
  };
}

console.log(`| | ${Object.keys(inputs).join(" | ")} |\n|---|--:|--:|--:|--:|`);
const [node, fast, plain, memory] = [await load(), await open(true), await open(false), []];
await row("Summarize, Chromium", async (texts) => {
  const ms = await fast.time("summarize")(texts);
  memory.push(await fast.memory());
  return ms;
});
console.log(`| Wasm memory after that | ${memory.join(" MB | ")} MB |`);
await row("Summarize, Chromium without SIMD", plain.time("summarize"), 3);
await row("ts-textrank, Chromium", (texts) => fast.page.evaluate((t) => median(peer(textrank), t), texts), 2);
await row("Summarize, Node", (texts) => median((text) => node.summarize(text), texts));
await row("ts-textrank, Node", (texts) => median(peer(textrank.default ?? textrank), texts), 2);
await row("Summarize, Go", (texts) => inGo("summarize", texts));
await row("Summarize, command with its start", (texts) => median((text) => command(text), texts));
await row("Anonymize, Chromium", fast.time("anonymize"), 3);
await row("Anonymize, Node", (texts) => median((text) => node.anonymize(text), texts), 3);
await row("Anonymize, Go", (texts) => inGo("anonymize", texts), 3);
await row("Anonymize, command with its start", (texts) => median((text) => command(text, "anonymize"), texts), 3);

const lines = news.slice(0, 3000).map((text) => JSON.stringify({ text }));
const batch = await median((input) => command(input, "--jsonl"), [lines.join("\n")]);
const [withSIMD, without] = [await fast.network(), await plain.network()];
console.log(`
Network on 100,000 words in Chromium: ${Math.round(withSIMD)} ms, and ${Math.round(without)} ms without SIMD
load() to the first summary in Chromium: ${Math.round(fast.start)} ms
Download to the first summary: ${(fast.download / 1e6).toFixed(2)} MB gzipped
pith --jsonl: ${Math.round((1000 * lines.length) / batch)} news articles a second`);
await browser.close();
