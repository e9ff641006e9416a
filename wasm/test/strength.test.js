// Whatever happens to one call, the next works, and nothing is left behind.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { connect } from "../dist/client.js";
import { nodeThread } from "../dist/node-thread.js";

const article = readFileSync("testdata/harbour.md", "utf8");
const book = Array.from({ length: 30000 }, (_, i) => `Delegate ${i} signed the register and took a seat.`).join(" ");

// A copy of the package, whose files can go missing, and whose worker can be measured or made to crash.
const folder = mkdtempSync(join(tmpdir(), "pith-"));
after(() => rmSync(folder, { recursive: true }));
cpSync("wasm/dist", folder, { recursive: true });
writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
writeFileSync(
  join(folder, "watched.js"),
  `import { setFlagsFromString } from "node:v8";
  import { runInNewContext } from "node:vm";
  import { parentPort } from "node:worker_threads";
  import "./wasm_exec.js";
  setFlagsFromString("--expose-gc");
  const { run } = Go.prototype;
  let go, memory;
  Go.prototype.run = function (instance) {
    [go, memory] = [this, instance.exports.mem];
    return run.call(this, instance);
  };
  const on = parentPort.on.bind(parentPort);
  parentPort.on = (name, receive) => on(name, (request) => {
    if (request === "crash") throw new Error("crashed");
    if (request !== "measure") return receive(request);
    runInNewContext("gc")();
    parentPort.postMessage({ wasm: memory.buffer.byteLength, heap: process.memoryUsage().heapUsed, values: go._ids.size });
  });
  await import("./node-worker.js");`,
);

/** Loads the copy. `threads` lists the workers that are running. */
async function watched(t) {
  const threads = [];
  const pith = await connect((receive, crash) => {
    const listen = (reply) => (reply.kind ? receive(reply) : thread.measured(reply));
    const { terminate, ...thread } = nodeThread(pathToFileURL(join(folder, "watched.js")))(listen, crash);
    thread.terminate = () => {
      threads.splice(threads.indexOf(thread), 1);
      terminate();
    };
    thread.measure = () => {
      const alive = setInterval(() => {}, 1000);
      thread.post("measure");
      return new Promise((resolve) => (thread.measured = resolve)).finally(() => clearInterval(alive));
    };
    threads.push(thread);
    return thread;
  });
  t.after(pith.dispose);
  return { pith, threads };
}

/** Runs `work` while one of the package's files is missing, or has other content. */
async function spoiling(name, content, work) {
  const path = join(folder, name);
  if (content) writeFileSync(path, content);
  else rmSync(path);
  await work().finally(() => cpSync(join("wasm/dist", name), path));
}

test("the second module loads on first use, takes over, and serves an analysis made before it", async (t) => {
  const { pith, threads } = await watched(t);
  const analysis = await pith.analyze(article);
  const extract = await analysis.summarize();
  await pith.anonymize(article);
  const [first, ...others] = threads;
  assert.deepEqual(others, []);
  let results;
  // It is handed the first module's models.
  await spoiling("scorer.safetensors", undefined, async () => {
    results = await Promise.all([analysis.summarize({ style: "concise" }), analysis.concepts(), analysis.summarize()]);
  });
  const direct = [await pith.summarize(article, { style: "concise" }), await pith.concepts(article), extract];
  assert.deepEqual(results, direct);
  assert.equal(threads.length, 1);
  assert.notEqual(threads[0], first);
});

test("a file of the first module that is missing or damaged fails one load", async (t) => {
  for (const [name, content, code] of [
    ["pith.wasm", "<!doctype html>", "load_failed"],
    ["lexicon.txt", undefined, "load_failed"],
    ["scorer.safetensors", "<!doctype html>", "bad_model"],
  ]) {
    await spoiling(name, content, () => assert.rejects(watched(t), { code }));
  }
  const refusing = () => assert.fail("The page may not start this worker.");
  await assert.rejects(connect(refusing), { name: "PithError", code: "load_failed" });
});

test("a file of the second module that is missing or damaged fails only the calls that need it", async (t) => {
  const { pith, threads } = await watched(t);
  const analysis = await pith.analyze(article);
  const extract = await analysis.summarize();
  for (const [name, content, code] of [
    ["full.wasm", undefined, "load_failed"],
    ["writer.safetensors", undefined, "load_failed"],
    ["syntax.safetensors", "<!doctype html>", "bad_model"],
  ]) {
    await spoiling(name, content, async () => {
      await assert.rejects(analysis.summarize({ style: "abstract" }), { code });
      assert.deepEqual(await analysis.summarize(), extract);
    });
  }
  assert.ok((await analysis.summarize({ style: "abstract" })).summary);
  assert.equal(threads.length, 1);
});

test("a crash fails the calls in flight, and loses no analysis or key", async (t) => {
  const { pith, threads } = await watched(t);
  const [analysis, key] = [await pith.analyze(article), pith.newKey()];
  const { text } = await pith.anonymize(article, { key });
  for (const style of ["extract", "concise"]) {
    const before = await analysis.summarize({ style });
    const doomed = [pith.summarize(book, { style }), pith.anonymize(book, { key })];
    threads[0].post("crash");
    await Promise.all(doomed.map((call) => assert.rejects(call, { code: "internal" })));
    assert.deepEqual(await analysis.summarize({ style }), before);
    assert.equal(await pith.restore(text, key), article);
  }
});

test("overlapping calls, some cancelled, give what they would alone", async (t) => {
  const { pith } = await watched(t);
  const analysis = await pith.analyze(article);
  const calls = [
    (signal) => analysis.summarize({ style: "headline", signal }),
    (signal) => pith.summarize(book.slice(0, 50_000), { signal }),
    (signal) => analysis.concepts({ signal }),
    (signal) => pith.anonymize(article, { key: pith.newKey(), signal }),
    (signal) => analysis.summarize({ sentences: 5, signal }),
  ];
  const controller = new AbortController();
  const cancelled = calls.map((call) => assert.rejects(call(controller.signal), { code: "cancelled" }));
  const together = Promise.all(calls.map((call) => call()));
  queueMicrotask(() => controller.abort());
  await Promise.all(cancelled);
  for (const [i, result] of (await together).entries()) assert.deepEqual(result, await calls[i]());
});

test("a call that waits for its key can be cancelled, or ended by dispose", async (t) => {
  const { pith, threads } = await watched(t);
  const [key, controller] = [pith.newKey(), new AbortController()];
  const calls = [pith.anonymize(book, { key }), pith.anonymize(article, { key })];
  const waiting = pith.anonymize(article, { key, signal: controller.signal });
  controller.abort();
  await assert.rejects(Promise.race([waiting, ...calls]), { code: "cancelled" });
  pith.dispose();
  await Promise.all(calls.map((call) => assert.rejects(call, { code: "cancelled" })));
  assert.deepEqual(threads, []);
});

test("10,000 calls leak nothing", async (t) => {
  const { pith, threads } = await watched(t);
  const key = pith.newKey();
  const text = (i) => `Ines Okafor counted ${i} crates in Lisbon. The ferry left without them.`;
  const bulky = (i) => text(i).padEnd(20_000); // so that keeping it would show
  const kinds = [
    (i) => pith.summarize(text(i), { onProgress() {} }),
    (i) => pith.summarize(text(i), { style: i % 80 === 1 ? "abstract" : "concise" }),
    (i) => pith.concepts(text(i)),
    (i) => pith.anonymize(text(i), { key: pith.newKey() }),
    (i) => pith.restore(text(i), key),
    (i) => pith.analyze(bulky(i)).then((analysis) => analysis.dispose()),
    (i) => assert.rejects(pith.summarize(text(i), { words: -1 }), { code: "invalid_option" }),
    (i) => {
      const controller = new AbortController();
      const options = { signal: controller.signal, onProgress: () => controller.abort() };
      return assert.rejects(pith.analyze(bulky(i), options), { code: "cancelled" });
    },
  ];
  async function run(from, to) {
    for (let i = from; i < to; i++) await kinds[i % kinds.length](i);
    return threads[0].measure();
  }
  const [before, later] = [await run(0, 2000), await run(2000, 10_000)];
  t.diagnostic(JSON.stringify({ before, later }));
  assert.ok(later.wasm <= before.wasm + 8e6, "wasm memory");
  assert.ok(later.heap <= before.heap + 2e6, "the worker's heap");
  assert.ok(later.values < 8000, "the objects that Go holds until it next collects");
});
