import assert from "node:assert/strict";
import { test } from "node:test";
import { article, named, open, pith, points, press, shows, summarize, texts } from "./app.js";
import { becomes } from "./browser.js";

const choose = (page, style) => page.select("#style", style);
const chosen = (page) => page.$eval("#style", (select) => select.value);

test("each style gives the command's points, marks their sentences and leads to them", async (t) => {
  const { page } = await open(t);
  await summarize(page, article);
  await named(page, "Style", "combobox").wait();
  for (const style of ["concise", "abstract", "headline"]) {
    await choose(page, style);
    const expected = JSON.parse(pith(article, "--json", "--style", style).join("")).points;
    const sentence = ({ start, end }) => Buffer.from(article).toString("utf8", start, end);
    const origins = expected.map(({ sources }) => sources.slice(0, style === "abstract" ? undefined : 1).map(sentence));
    await becomes(
      async () => [await points(page), new Set(await texts(page, "mark"))],
      [expected.map(({ text }) => text), new Set(origins.flat())],
    );
    for (const origin of origins[0]) {
      await page.click(".point");
      assert.deepEqual(await texts(page, ".current"), [origin]);
    }
  }
});

test("the slider counts a headline's words, and keeps its count of points for the other styles", async (t) => {
  const { page } = await open(t);
  await summarize(page, article);
  await page.locator("#length").fill("5");
  await shows(page, "5 points");
  await choose(page, "headline");
  await shows(page, "up to 12 words");
  await page.locator("#length").fill("7");
  await becomes(() => points(page), pith(article, "--style", "headline", "--words", "7"));
  await choose(page, "concise");
  await becomes(() => points(page), pith(article, "--style", "concise", "--sentences", "5"));
  assert.equal(await page.$eval("#length", (slider) => slider.value), "5");
});

test("the style is remembered, and settings with none or an unknown one still open", async (t) => {
  const { page } = await open(t);
  for (const style of [undefined, "sonnet"]) {
    const stored = JSON.stringify({ version: 1, heatMap: true, hideNames: false, style });
    await page.evaluate((stored) => localStorage.setItem("pith-settings", stored), stored);
    await page.reload();
    await press(page, "Try a sample");
    assert.deepEqual(await points(page), pith(article));
    assert.ok(await page.$(".heat"));
  }
  await choose(page, "headline");
  await page.reload();
  await press(page, "Try a sample");
  assert.deepEqual(await points(page), pith(article, "--style", "headline"));
});

test("a style whose download fails or is cancelled leaves the one on show, and the next try works", async (t) => {
  let second = () => assert.fail();
  const { page } = await open(t, (path, bytes) => (path.includes("/syntax") ? second().then(() => bytes) : bytes));
  await summarize(page, article);
  await points(page);
  await choose(page, "concise");
  await shows(page, "could not load");
  assert.deepEqual([await chosen(page), await points(page)], ["extract", pith(article)]);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  second = () => held;
  await choose(page, "concise");
  await press(page, "Cancel");
  await becomes(() => chosen(page), "extract");
  release();
  await choose(page, "concise");
  await becomes(() => points(page), pith(article, "--style", "concise"));
});
