import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "pith-summarizer";
import { Summarizer } from "pith-summarizer/polyfill";

const pith = await load();
const article = readFileSync("testdata/harbour.md", "utf8");
const summarize = async (options, text = article) => (await Summarizer.create(options)).summarize(text);
const LENGTHS = ["short", "medium", "long"];

test("importing it in Node sets no global", () => {
  assert.equal(globalThis.Summarizer, undefined);
});

test("each type has its specified length", async () => {
  const minutes = [
    "The ferry stops in May",
    "A bakery closed",
    "Rents rose again",
    "The school won a prize",
    "Storms felled two oaks",
    "A comet appeared",
    "The mayor resigned",
    "Buses will run late",
  ]
    .map((news) => `${news}.`)
    .join(" ");
  for (const [i, length] of LENGTHS.entries()) {
    assert.match(await summarize({ length }), new RegExp(`^(- .+\n){${[2, 4, 6][i]}}- .+$`));
    for (const type of ["tldr", "teaser"]) {
      assert.match(await summarize({ type, length }, minutes), new RegExp(`^([^.\n]+\\.){${[1, 3, 5][i]}}$`));
    }
    const { summary } = await pith.summarize(article, { style: "headline", words: [12, 17, 22][i] });
    assert.equal(await summarize({ type: "headline", length }), summary);
  }
  assert.equal(await summarize({}, " \n"), "");
});

test("Markdown is escaped, and plain text is not", async () => {
  const text = "Type <script> to begin.";
  assert.equal(await summarize({}, text), "- Type \\<script> to begin.");
  assert.equal(await summarize({ format: "plain-text" }, text), "• Type <script> to begin.");
});

test("context changes at most one point, and filters nothing", async () => {
  const plain = (await summarize({})).split("\n");
  const nearMisses = (await summarize({ length: "medium" })).split("\n").filter((point) => !plain.includes(point));
  const changes = [];
  for (const sharedContext of nearMisses) {
    const hinted = (await summarize({ sharedContext })).split("\n");
    changes.push(hinted.filter((point) => !plain.includes(point)).length);
    assert.equal(hinted.length, 3);
  }
  assert.equal(Math.max(...changes), 1);
  assert.deepEqual((await summarize({ sharedContext: "saxophone" })).split("\n"), plain);
});

test("a stream gives the same summary", async () => {
  const summarizer = await Summarizer.create();
  let streamed = "";
  for await (const chunk of summarizer.summarizeStreaming(article)) streamed += chunk;
  assert.equal(streamed, await summarizer.summarize(article));
});

test("creation reports progress, and refuses as specified", async () => {
  const loaded = [];
  await Summarizer.create({
    monitor: (monitor) => monitor.addEventListener("downloadprogress", (event) => loaded.push(event.loaded)),
  });
  assert.deepEqual(loaded, [0, 1]);
  assert.equal(await Summarizer.availability({ expectedInputLanguages: ["EN-gb"] }), "available");
  assert.equal(await Summarizer.availability({ outputLanguage: "es" }), "unavailable");
  await assert.rejects(Summarizer.create({ outputLanguage: "es" }), { name: "NotSupportedError" });
  await assert.rejects(Summarizer.create({ outputLanguage: "not a tag" }), RangeError);
  await assert.rejects(Summarizer.create({ type: "essay" }), TypeError);
  assert.throws(() => new Summarizer(), TypeError);
});

test("aborting ends one call, destroying ends all, and the quota holds", async () => {
  const summarizer = await Summarizer.create();
  const [controller, reason] = [new AbortController(), new Error("enough")];
  const aborted = summarizer.summarize(article, { signal: controller.signal });
  controller.abort(reason);
  await assert.rejects(aborted, (error) => error === reason);
  assert.equal(await summarizer.measureInputUsage("café", { context: "ab" }), 7);
  const requested = summarizer.inputQuota + 1;
  await assert.rejects(summarizer.summarize("a".repeat(requested)), { name: "QuotaExceededError", requested });
  const pending = summarizer.summarize(article);
  summarizer.destroy();
  await assert.rejects(pending, { name: "AbortError" });
  await assert.rejects(summarizer.measureInputUsage(article), { name: "AbortError" });
});
