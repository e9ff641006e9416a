import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, serve } from "./browser.js";

const browser = await launch();
after(() => browser.close());
const article = readFileSync("testdata/harbour.md", "utf8");
const expected = execFileSync("dist/pith", ["testdata/harbour.md"], { encoding: "utf8" }).trim().split("\n");

async function open(t, edit) {
  const server = await serve("dist/site", edit);
  const page = await browser.newPage();
  t.after(() => page.close().then(server.close));
  const requests = [];
  page.on("request", (request) => requests.push(request.url())); // the worker's too
  await page.goto(server.url);
  return { page, server, requests };
}

async function summarize(page, text) {
  await page.locator("::-p-aria(Text[role='textbox'])").fill(text);
  await page.locator("::-p-aria(Summarize[role='button'])").click();
}

async function points(page) {
  const region = await page.waitForSelector("::-p-aria(Summary[role='region'])");
  await region.waitForSelector("li");
  return region.$$eval("li", (items) => items.map((item) => item.textContent));
}

test("an article is summarized and highlighted, and no request leaves the origin", async (t) => {
  const { page, server, requests } = await open(t);
  await summarize(page, article);
  assert.deepEqual(await points(page), expected);
  assert.deepEqual(await page.$$eval("mark", (marks) => marks.map((mark) => mark.textContent)), expected);
  assert.ok(
    requests.some((url) => url.endsWith(".wasm")),
    "the worker's requests are watched",
  );
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(server.url)),
    [],
  );
  assert.ok(!server.requests.some((path) => path.includes("plain")));
});

test("the sample works, and a longer summary keeps the points of the shorter", async (t) => {
  const { page } = await open(t);
  await page.locator("::-p-aria(Try a sample)").click();
  const before = await points(page);
  await page.focus("#length");
  await page.keyboard.press("ArrowRight");
  await page.waitForSelector(`#summary li:nth-child(${before.length + 1})`);
  const longer = await points(page);
  assert.ok(before.every((point) => longer.includes(point)));
});

test("markup in the text stays text", async (t) => {
  const { page } = await open(t);
  const text = 'The page held <iframe onload="document.title = 1"> and nothing else.';
  await summarize(page, text);
  assert.deepEqual(await points(page), [text]);
  assert.equal(await page.$("iframe"), null);
});

test("a browser without SIMD gets the plain build, and the same summary", async (t) => {
  const withoutSIMD = (path, bytes) =>
    /worker.*\.js$/.test(path) ? `WebAssembly.validate = () => false;${bytes}` : bytes;
  const { page, server } = await open(t, withoutSIMD);
  await summarize(page, article);
  assert.deepEqual(await points(page), expected);
  assert.match(server.requests.filter((path) => path.endsWith(".wasm")).join(), /^[^,]*plain[^,]*$/);
});

test("a failed download is explained, and the next try works", async (t) => {
  let broken = true;
  const { page } = await open(t, (path, bytes) => (broken && path.endsWith(".safetensors") ? assert.fail() : bytes));
  await summarize(page, article);
  await page.waitForSelector("::-p-text(could not load)");
  broken = false;
  await summarize(page, article);
  assert.deepEqual(await points(page), expected);
});
