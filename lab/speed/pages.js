// Pages in Chromium and Firefox that can import the project's files.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { launch, launchFirefox, serve } from "../../site/test/browser.js";
import { PACKAGE } from "./build.js";
import { peakOf } from "./memory.js";

const protocolTimeout = 600_000;
const LAUNCHERS = {
  chromium: () => launch([], { protocolTimeout }),
  // Its clock would tick in whole milliseconds.
  firefox: () => launchFirefox({ protocolTimeout, extraPrefsFirefox: { "privacy.reduceTimerPrecision": false } }),
};
let running;

export async function closeBrowser() {
  await running?.browser.close();
  running = undefined;
}

/** One runs at a time, as even an idle browser takes the processor now and then. */
async function browserOf(name) {
  if (running?.name !== name) await closeBrowser();
  running ??= { name, browser: await LAUNCHERS[name]() };
  return running.browser;
}

export async function versionOf(name) {
  const major = /\d+/.exec(await (await browserOf(name)).version());
  return `${name[0].toUpperCase()}${name.slice(1)} ${major}`;
}

/**
 * Opens a page on an origin of its own, so that nothing is cached. `call` runs a function of in-page.js, and `fetched`
 * lists the files that the page has fetched since it was last asked.
 */
export async function openPage(name, { simd = true } = {}) {
  const browser = await browserOf(name);
  const server = await serve(".", (path, bytes, response) => {
    if (path.includes(PACKAGE)) response.setHeader("Cache-Control", "max-age=3600");
    return !simd && path.endsWith("worker.js") ? `WebAssembly.validate = () => false;${bytes}` : bytes;
  });
  let page;
  async function reopen() {
    await page?.close();
    page = await browser.newPage();
    await page.goto(`${server.url}lab/speed/page.html`);
  }
  await reopen();
  return {
    reopen,
    call: (...args) => page.evaluate((name, ...args) => globalThis.inPage[name](...args), ...args),
    fetched: () =>
      [...new Set(server.requests.splice(0))]
        .filter((path) => /^\/app\/.*\/(work\/speed\/(?!inputs)|node_modules)/.test(path))
        .map((path) => path.slice("/app/".length)),
    peak: () => (name === "chromium" ? tabPeak(browser) : undefined),
    close: () => page.close().finally(server.close),
  };
}

/** The page and its workers share a process, which is the largest, as no other page does any work. */
async function tabPeak(browser) {
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const tabs = processInfo.filter(({ type }) => type === "renderer");
  return Math.max(...tabs.map(({ id }) => peakOf(id) ?? 0)) || undefined;
}

/** In MB. */
export const gzipped = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1e6;
