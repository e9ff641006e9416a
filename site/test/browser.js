// A static server and a browser, for tests and benchmarks.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import axe from "axe-core";
import puppeteer from "puppeteer-core";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".pdf": "application/pdf",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * Serves a folder under /app/, as a plain host would. `edit` may replace a file's bytes, at once or later, and may set
 * headers on the response.
 */
export async function serve(folder, edit = (_path, bytes, _response) => bytes) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    requests.push(path);
    try {
      const bytes = await edit(path, await readFile(join(folder, path.replace(/^\/app/, ""))), response);
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/app/`, requests, close };
}

export function launch(args = [], options = {}) {
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : []; // Chromium has none for root
  return puppeteer.launch({
    executablePath: process.env.CHROME ?? "/usr/bin/chromium",
    args: ["--disable-quic", "--disable-component-update", ...sandbox, ...args],
    ...options,
  });
}

export function launchFirefox(options = {}) {
  const executablePath = process.env.FIREFOX ?? "/usr/bin/firefox-esr";
  return puppeteer.launch({ browser: "firefox", executablePath, ...options });
}

/** Tries until `attempt` returns something truthy without throwing, so that no test depends on the machine's speed. */
export async function until(attempt, patience = 90_000) {
  for (const deadline = Date.now() + patience; ; await new Promise((resolve) => setTimeout(resolve, 25))) {
    let failure;
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      failure = error;
    }
    if (Date.now() > deadline) throw failure ?? new Error(`Never true: ${attempt}`);
  }
}

/** Waits until `read` gives the expected value. */
export function becomes(read, expected) {
  return until(async () => {
    assert.deepEqual(await read(), expected);
    return true;
  });
}

/** Makes axe's audit of a page, and returns the rules that it breaks. */
export async function audit(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
}

/** Runs in a page, and returns the concept map's labels that overlap another or stick out of the picture. */
export function collisions({ document } = window) {
  const frame = document.querySelector(".picture").getBoundingClientRect();
  const labels = [...document.querySelectorAll(".picture > button:not(.crowded)")];
  const boxes = labels.map((label) => label.getBoundingClientRect());
  const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const isOut = (box) => box.left < frame.left - 1 || box.right > frame.right + 1 || box.bottom > frame.bottom + 1;
  return labels
    .filter((_, i) => isOut(boxes[i]) || boxes.some((other) => meet(boxes[i], other)))
    .map((label) => label.textContent);
}
