import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inspect } from "node:util";
import { load } from "pith-summarizer";

const pith = await load();
const text =
  "\ufeff😀 Priya Osterholt lent Callum Birchwood a van.\r\nBirchwood returned it late, so Osterholt charged him.";

test("offsets are into the input, and a saved key restores exactly", async () => {
  const key = pith.newKey();
  const result = await pith.anonymize(text, { key });
  assert.deepEqual(
    result.entities.map(({ start, end, placeholder }) => `${text.slice(start, end)} ${placeholder}`),
    ["Priya Osterholt [Person_1]", "Callum Birchwood [Person_2]", "Birchwood [Person_2]", "Osterholt [Person_1]"],
  );
  assert.equal(await pith.restore(result.text, pith.loadKey(JSON.stringify(key))), text);
  assert.equal(await pith.restore("Ask [person_2] and [Person_9].", key), "Ask Callum Birchwood and [Person_9].");
  assert.doesNotMatch(inspect(key, { showHidden: true, depth: 9 }) + JSON.stringify(result), /Priya/);
});

test("wasm and the native command hide the same", async () => {
  const native = execFileSync("dist/pith", ["anonymize", "testdata/harbour.md"], { encoding: "utf8" });
  assert.equal((await pith.anonymize(readFileSync("testdata/harbour.md", "utf8"))).text, native);
});

test("overlapping calls extend one key without losing a name", async () => {
  const key = pith.newKey();
  const texts = ["Ask Dr Ottilie Marsh today.", "Ask Dr Kwame Boateng today.", "Ask Dr Marsh again."];
  const results = await Promise.all(texts.map((text) => pith.anonymize(text, { key })));
  assert.deepEqual(
    results.map((result) => result.entities[0].placeholder),
    ["[Person_1]", "[Person_2]", "[Person_1]"],
  );
  assert.deepEqual(await Promise.all(results.map((result) => pith.restore(result.text, key))), texts);
});

test("a summary takes the same options and key", async () => {
  const key = pith.newKey();
  const anonymize = { key, hide: ["van"] };
  const { summary } = await pith.summarize(text, { sentences: 2, anonymize });
  assert.doesNotMatch(summary, /Osterholt|Birchwood|van/);
  assert.match(await pith.restore(summary, key), /Priya Osterholt lent Callum Birchwood a van/);
  assert.equal(anonymize.key, key);
});

test("bad keys and options are refused without quoting them", async () => {
  assert.throws(() => pith.loadKey("Priya's notes"), { code: "invalid_key", message: /^(?!.*Priya)/ });
  await assert.rejects(pith.restore("a"), { code: "invalid_key" });
  await assert.rejects(pith.anonymize("a", { key: {} }), { code: "invalid_key" });
  await assert.rejects(pith.restore("a", pith.loadKey({ format: "pith-key", version: 99 })), /newer Pith/);
  await assert.rejects(pith.anonymize("a", { types: ["Pet"] }), { code: "invalid_option" });
  await assert.rejects(pith.summarize("a", { key: pith.newKey() }), { code: "invalid_option" });
  await assert.rejects(pith.summarize("a", { anonymize: { hid: ["a"] } }), { code: "invalid_option" });
  await assert.rejects(pith.anonymize(["a"]), { code: "invalid_input" });
});
