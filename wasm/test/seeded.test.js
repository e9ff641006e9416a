// Properties of the bridge, on inputs drawn from a fixed seed.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { inspect } from "node:util";
import { load, PithError } from "pith-summarizer";

const STYLES = ["extract", "concise", "headline", "abstract"];
const paragraphs = ["harbour", "proposal"].flatMap((name) => readFileSync(`testdata/${name}.md`, "utf8").split("\n\n"));

let seed = 1;
function below(limit) {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}
const oneOf = (list) => list[below(list.length)];
const some = (most, make) => Array.from({ length: 1 + below(most) }, make);

/** Paragraphs in any order, with `extras` among their words. */
const textWith = (extras, most) =>
  some(most, () => oneOf(paragraphs).replace(/ /g, () => (below(30) ? " " : ` ${oneOf(extras)} `))).join("\n\n");

test("wasm and the native command agree on every style and on concepts", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "pith-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const [lite, full] = await Promise.all([load(), load()]);
  for (let round = 0; round < 6; round++) {
    const documents = some(2, () => ({ text: textWith(["café", "港", "😀", "Zoë Quill"], 8) }));
    const files = documents.map((_, i) => join(folder, `${i}.md`));
    for (const [i, { text }] of documents.entries()) writeFileSync(files[i], text);
    const inUnits = (_name, value) => {
      if (value?.start === undefined) return value;
      const units = (bytes) => Buffer.from(documents[value.document].text).toString("utf8", 0, bytes).length;
      return { ...value, start: units(value.start), end: units(value.end) };
    };
    const native = (command, options) => {
      const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
      return JSON.parse(execFileSync("dist/pith", [command, "--json", ...flags, ...files]), inUnits);
    };
    const anonymize = round % 3 === 2;
    for (const style of STYLES) {
      const options = { style, anonymize, ...oneOf([{}, { words: 10 + below(60) }, { query: "turbines" }]) };
      const expected = native("summarize", options);
      for (const pith of style === "extract" ? [lite, full] : [full])
        assert.deepEqual(await pith.summarize(documents, options), expected, inspect(options));
    }
    const options = { anonymize, nodes: 4 + below(12) };
    assert.deepEqual(await full.concepts(documents, options), native("concepts", options));
  }
});

test("any arguments get a sound result or a refusal, and never a fault", async () => {
  const pith = await load();
  const key = pith.newKey();
  const loop = {};
  loop.self = loop;
  const ODD = [
    ...[undefined, null, true, false, 0, -0, -1, 1.5, 2 ** 31, 2 ** 53, 1e308, Number.NaN, -Infinity, 3n, Symbol()],
    ...["", " ", "3", "\0", "\ud800", "\udc00\ud800", "\ufeff", "a".repeat(20_000), "__proto__", "[Person_1]"],
    ...[[], [[]], [null], ["\ud800"], Array(3), {}, { text: "a" }, { key: {} }, { toJSON: () => 5 }, loop, key],
    ...[() => {}, new Set(["Ines"]), new Map(), new Date(0), /a/, new Uint8Array(2), Object.create(null)],
  ];
  const STRAYS = [
    "\ud800",
    "\udfff",
    "\ud83d\ud83d\ude00",
    "\ufeff",
    "\u202e",
    "\r",
    "\u0301",
    "港",
    "[Person_1]",
    "`",
  ];
  const mostly = (make) => (below(6) ? make() : oneOf(ODD));
  const text = () => mostly(() => textWith(STRAYS, 3));
  const input = () => (below(3) ? text() : some(3, () => mostly(() => ({ title: oneOf(STRAYS), text: text() }))));
  const optionsFrom = (choices) =>
    mostly(() =>
      Object.fromEntries(some(3, () => oneOf(Object.entries(choices))).map(([n, make]) => [n, mostly(make)])),
    );
  const terms = () => some(2, () => oneOf(["Skerrow", "council", "a\ud800"]));
  const hiding = { key: () => key, types: () => "people", hide: terms, keep: terms, groups: () => [terms()] };
  const common = { signal: () => new AbortController().signal, onProgress: () => () => {} };
  const anonymize = () => (below(2) ? true : optionsFrom(hiding));
  const count = () => 1 + below(30);
  const shape = { sentences: count, words: count, length: () => "short", query: () => `tide ${oneOf(STRAYS)}` };
  const ARGUMENTS = {
    summarize: () => [input(), optionsFrom({ ...common, ...shape, anonymize, style: () => oneOf(STYLES) })],
    concepts: () => [input(), optionsFrom({ ...common, anonymize, nodes: count })],
    analyze: () => [input(), optionsFrom({ ...common, toJSON: () => () => oneOf(ODD) })],
    anonymize: () => [text(), optionsFrom({ ...common, ...hiding })],
    restore: () => [text(), mostly(() => key)],
    loadKey: () => [mostly(() => JSON.stringify(key).slice(0, below(4) ? undefined : -below(40)))],
  };
  const rounds = Number(process.env.FUZZ_ROUNDS ?? 600);
  let results = 0;
  for (let round = 0; round < rounds; round++) {
    const [method, make] = oneOf(Object.entries(ARGUMENTS));
    const args = make();
    const call = `${method}(${inspect(args, { maxStringLength: 2000, depth: 4 })})`;
    let result;
    try {
      result = await pith[method](...args);
    } catch (error) {
      assert.ok(error instanceof PithError && /^(invalid_|not_|too_)/.test(error.code), `${call}: ${error.stack}`);
      continue;
    }
    results++;
    const { sentences = [], entities = [], points = [], nodes = [], edges = [] } = result;
    const sources = [...points, ...nodes, ...edges].flatMap((item) => item.sources);
    for (const { document = 0, start, end } of [...sentences, ...entities, ...sources]) {
      const whole = typeof args[0] === "string" ? args[0] : args[0][document].text;
      const splitsPair = (at) => whole.codePointAt(at - 1) > 0xffff;
      assert.ok(start < end && end <= whole.length && !splitsPair(start) && !splitsPair(end), call);
      assert.doesNotMatch(whole.slice(start, end), /^[ \n]|[ \n]$/, call);
    }
    result.dispose?.();
  }
  assert.ok(results > rounds / 3, `only ${results} calls were valid`);
});

test("a list of names to hide that JSON would empty is refused", async () => {
  const pith = await load();
  for (const options of [{ hide: new Set(["ferry"]) }, { groups: Number.NaN }, new Map([["hide", ["ferry"]]])])
    await assert.rejects(pith.summarize("A ferry left.", { anonymize: options }), { code: "invalid_option" });
});
