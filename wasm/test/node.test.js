import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "pith-summarizer";

const pith = await load();
const article = readFileSync("testdata/harbour.md", "utf8");
const book = Array.from({ length: 30000 }, (_, i) => `Delegate ${i} signed the register and took a seat.`).join(" ");

test("offsets count UTF-16 units, past a BOM, emoji and a lone surrogate", async () => {
  const text = "\ufeffThe café 😀 shut at noon. A stray \ud800 appeared there. The 港 stayed open.";
  const { sentences } = await pith.summarize(text);
  assert.deepEqual(
    sentences.map(({ start, end }) => text.slice(start, end)),
    ["The café 😀 shut at noon.", "A stray \ud800 appeared there.", "The 港 stayed open."],
  );
});

test("an analysis selects as summarize does, until it is disposed of", async () => {
  const analysis = await pith.analyze(article);
  assert.deepEqual(await analysis.summarize({ sentences: 4 }), await pith.summarize(article, { sentences: 4 }));
  const last = analysis.summarize({ anonymize: { key: pith.newKey() } });
  analysis.dispose();
  assert.ok((await last).summary);
  await assert.rejects(analysis.summarize(), { code: "disposed" });
});

test("bad input and options are refused with a code", async () => {
  for (const input of [undefined, 5, { text: "a" }, ["a"], [{ text: 5 }], [{ title: 5, text: "a" }]]) {
    await assert.rejects(pith.summarize(input), { code: "invalid_input" });
  }
  const counts = [0, -1, 1.5, Number.NaN, Number.POSITIVE_INFINITY, "3", 3n].map((sentences) => ({ sentences }));
  for (const options of [...counts, 3, { sentence: 3 }, { length: "tiny" }, { signal: 1 }, { onProgress: 1 }]) {
    await assert.rejects(pith.summarize(article, options), { code: "invalid_option" });
  }
  await assert.rejects(pith.summarize("a\0b"), { code: "not_text" });
  await assert.rejects(pith.summarize("é".repeat(6e6)), { code: "too_large", message: /10 MB/ });
  await assert.rejects(pith.summarize(Array(1001).fill({ text: "" })), { code: "too_large" });
  assert.equal((await pith.summarize("")).summary, "");
});

test("a long call reports progress, lets a short one by, and can be cancelled", async () => {
  const controller = new AbortController();
  let reached = 0;
  const long = pith.summarize(book, { signal: controller.signal, onProgress: (done) => (reached = done) });
  assert.ok((await pith.summarize(article)).summary);
  controller.abort();
  await assert.rejects(long, { code: "cancelled", name: "AbortError" });
  assert.ok(reached < 1);
  assert.ok((await pith.summarize(article, { onProgress: (done) => (reached = done) })).summary);
  assert.equal(reached, 1);
});

test("a call after dispose starts a new worker", async () => {
  const own = await load();
  const interrupted = own.summarize(book);
  own.dispose();
  await assert.rejects(interrupted, { code: "cancelled" });
  assert.ok((await own.summarize(article)).summary);
});

test("Node survives idling, and exits by itself", () => {
  const script = `
    import { load } from "pith-summarizer";
    const pith = await load();
    console.log((await pith.summarize("One ferry left.")).summary);
    await new Promise((resolve) => setTimeout(resolve, 2000));
    console.log((await pith.summarize("Two came back.")).summary);`;
  const run = spawnSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8", timeout: 60000 });
  assert.deepEqual([run.status, run.stdout, run.stderr], [0, "One ferry left.\nTwo came back.\n", ""]);
});
