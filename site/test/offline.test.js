import assert from "node:assert/strict";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { article, browser, drop, named, open, pith, points, press, shows, summarize, texts } from "./app.js";
import { becomes, launch, launchFirefox, serve, until } from "./browser.js";
import { FORMATS } from "./files.js";

const cacheNames = (page) => page.evaluate(() => caches.keys());

test("the first summary takes under 5 MB, the other styles 5 MB more, and only then is the rest fetched", async (t) => {
  const { page, server } = await open(t, (path, bytes) => (path.endsWith("/sw.js") ? new Promise(() => {}) : bytes));
  await summarize(page, article);
  await points(page);
  const sizeOf = (paths) =>
    paths.reduce((sum, path) => sum + gzipSync(readFileSync(path.replace("/app", "dist/site"))).length, 0);
  const size = sizeOf(server.requests);
  assert.ok(size < 5e6, `${size} bytes`);
  const order = (ending) => server.requests.findLastIndex((path) => path.endsWith(ending));
  await until(() => order("/sw.js") > Math.max(order(".wasm"), order(".safetensors")));
  assert.ok(!server.requests.some((path) => /\/(full|syntax|writer)/.test(path)));
  const earlier = server.requests.length;
  await page.select("#style", "abstract");
  await becomes(() => points(page), pith(article, "--style", "abstract"));
  const more = sizeOf(server.requests.slice(earlier));
  assert.ok(more < 5e6, `${more} bytes more`);
});

for (const [name, start] of Object.entries({ Chromium: launch, Firefox: launchFirefox })) {
  test(`after one visit it works with the server stopped, every reader and style included, in ${name}`, async (t) => {
    const [server, own] = await Promise.all([serve("dist/site"), start()]);
    t.after(() => own.close().then(server.close));
    const page = await own.newPage();
    const shown = async () => (await texts(page, "#summary li")).join("\n");
    async function reads(extension, make) {
      const sentence = `The gate is locked at six, says the ${extension} file.`;
      await drop(page, { [`notes.${extension}`]: await make(sentence) });
      await until(async () => (await shown()).includes(sentence));
      await page.click("[aria-label^=Remove]");
    }
    await page.goto(server.url);
    await shows(page, "Works offline");
    server.close();
    await reads("txt", String);
    await drop(page, { "harbour.md": article });
    await until(shown);
    await page.select("#style", "abstract");
    await becomes(shown, pith(article, "--style", "abstract").join("\n"));
    await page.select("#style", "extract");
    await page.goto(`${server.url}?from=home`);
    for (const [extension, make] of Object.entries(FORMATS)) await reads(extension, make);
  });
}

test("a page that was reloaded past the service worker still works offline", async (t) => {
  const { page, server } = await open(t);
  await shows(page, "Works offline");
  await page.reload({ ignoreCache: true });
  await shows(page, "Works offline");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  server.close();
  await drop(page, { "page.html": "<p>The gate is locked at six.</p>" });
  assert.deepEqual(await points(page), ["The gate is locked at six."]);
});

test("the browser offers to install it", async (t) => {
  const server = await serve("dist/site");
  const page = await browser.newPage(); // nothing can be installed from a private profile
  t.after(() => page.close().then(server.close));
  await page.goto(server.url);
  const session = await page.createCDPSession();
  await becomes(() => session.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
});

/** Turns the build in a folder into the next one, with another title and another name for every script. */
function rebuild(folder) {
  const scripts = readdirSync(`${folder}/assets`).filter((name) => name.endsWith(".js"));
  for (const path of ["index.html", "sw.js", ...scripts.map((name) => `assets/${name}`)]) {
    const renamed = (text) => scripts.reduce((text, name) => text.replaceAll(name, `next-${name}`), text);
    const content = renamed(readFileSync(`${folder}/${path}`, "utf8"));
    rmSync(`${folder}/${path}`);
    writeFileSync(`${folder}/${renamed(path)}`, content.replace("<title>Pith<", "<title>Next<"));
  }
}

test("an update takes over, leaves an open page its readers, and then drops the old cache", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "pith-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync("dist/site", folder, { recursive: true });
  const { page, server } = await open(t, undefined, folder);
  await shows(page, "Works offline");
  const [old] = await cacheNames(page);
  await page.evaluate(() => caches.open("another app's"));
  rebuild(folder);
  await page.evaluate(async () => {
    const replaced = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    await (await navigator.serviceWorker.ready).update();
    await replaced;
  });
  server.close();
  await drop(page, { "page.html": "<p>The gate is locked at six.</p>" });
  assert.deepEqual(await points(page), ["The gate is locked at six."]);
  await page.reload();
  assert.equal(await page.title(), "Next");
  await until(async () => !(await cacheNames(page)).includes(old));
  assert.equal((await cacheNames(page)).length, 2);
  await summarize(page, article);
  assert.deepEqual(await points(page), pith(article));
});

test("settings are kept, and no text is", async (t) => {
  const { page } = await open(t);
  await summarize(page, article);
  await press(page, "Heat map", "checkbox");
  await press(page, "Hide names", "checkbox");
  await named(page, "Focus", "searchbox").fill("seals");
  await shows(page, "Works offline");
  await page.reload();
  const stored = await page.evaluate(async () => ({
    local: Object.values(localStorage).map((value) => JSON.parse(value)),
    other: [...Object.keys(sessionStorage), ...(await indexedDB.databases()), ...document.cookie],
    boxes: [...document.querySelectorAll("textarea, [type=search]")].map((box) => box.value).join(""),
    ticked: [...document.querySelectorAll("input:checked")].map((box) => box.parentNode.textContent),
    cached: (await (await caches.open((await caches.keys())[0])).keys()).map((request) => request.url),
  }));
  for (const url of stored.cached) assert.ok(existsSync(url.replace(/.*\/app/, "dist/site")), url);
  assert.deepEqual(stored.local, [{ version: 1, heatMap: true, hideNames: true, style: "extract" }]);
  assert.deepEqual([stored.other, stored.boxes, stored.ticked], [[], "", ["Hide names", "Heat map", "Hide names"]]);
});
