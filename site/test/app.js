// Drives the built site as a user does.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { launch, serve, until } from "./browser.js";

export const browser = await launch();
after(() => browser.close());

export const article = readFileSync("testdata/harbour.md", "utf8");

/** The points that the command line gives. */
export function pith(input, ...args) {
  return execFileSync("dist/pith", args, { input, encoding: "utf8" }).trim().split("\n");
}

/** Opens the site in a fresh profile. The test fails if the page throws. */
export async function open(t, edit, folder = "dist/site") {
  const server = await serve(folder, edit);
  const downloadPath = mkdtempSync(join(tmpdir(), "pith-"));
  const context = await browser.createBrowserContext({ downloadBehavior: { policy: "allow", downloadPath } });
  await context.overridePermissions(new URL(server.url).origin, ["clipboard-read", "clipboard-sanitized-write"]);
  const page = await context.newPage();
  const [requests, errors] = [[], []];
  page.setDefaultTimeout(90_000);
  page.on("request", (request) => requests.push(request.url())); // the workers' too
  page.on("pageerror", (error) => errors.push(error));
  t.after(async () => {
    await context.close();
    server.close();
    rmSync(downloadPath, { recursive: true });
    if (errors.length > 0) throw errors[0];
  });
  await page.setViewport({ width: 1280, height: 900 });
  await page.goto(server.url);

  /** Presses a button, and returns the file that it saves. */
  async function saved(label) {
    await press(page, label);
    const name = await until(() => readdirSync(downloadPath).find((name) => /^[^.].*\.(md|txt|json)$/.test(name)));
    const text = await until(() => readFileSync(join(downloadPath, name), "utf8"));
    rmSync(join(downloadPath, name));
    return { name, text };
  }
  return { page, server, requests, saved };
}

export function named(page, name, role) {
  return page.locator(`::-p-aria([name="${name}"][role="${role}"])`);
}

export const press = (page, name, role = "button") => named(page, name, role).click();

export async function summarize(page, text) {
  await named(page, "Text", "textbox").fill(text);
  await press(page, "Summarize");
}

export const texts = (page, selector) => page.$$eval(selector, (all) => all.map((element) => element.textContent));

export async function points(page) {
  const region = await named(page, "Summary", "region").waitHandle();
  await region.waitForSelector("li");
  return texts(region, "li");
}

/** Waits until the page shows some words. */
export const shows = (page, words) =>
  // biome-ignore lint/performance/useDomNodeTextContent: hidden words must not count
  page.waitForFunction((words) => document.body.innerText.includes(words), { polling: 50 }, words);

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Presses a button, and returns what it copies. */
export async function copied(page, label) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await press(page, label);
  return until(() => clipboard(page));
}

/** Drops files, given as { name: content }, on the page. */
export function drop(page, files) {
  const encoded = Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString("base64")]);
  return page.evaluate((encoded) => {
    const dataTransfer = new DataTransfer();
    for (const [name, content] of encoded) dataTransfer.items.add(new File([Uint8Array.fromBase64(content)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, encoded);
}

/** Presses a button, and chooses a file in the picker that opens. */
export async function pick(t, page, label, name, content) {
  const folder = mkdtempSync(join(tmpdir(), "pith-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  const [chooser] = await Promise.all([page.waitForFileChooser(), press(page, label)]);
  await chooser.accept([join(folder, name)]);
}
