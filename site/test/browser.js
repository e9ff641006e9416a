// A static server and a browser, for tests and benchmarks.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import puppeteer from "puppeteer-core";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Serves a folder under /app/, as a plain host would. `edit` may replace a file's bytes. */
export async function serve(folder, edit = (_path, bytes) => bytes) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    requests.push(path);
    try {
      const bytes = edit(path, await readFile(join(folder, path.replace(/^\/app/, ""))));
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/app/`, requests, close };
}

export function launch(args = []) {
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : []; // Chromium has none for root
  return puppeteer.launch({
    executablePath: process.env.CHROME ?? "/usr/bin/chromium",
    args: ["--disable-quic", "--disable-component-update", ...sandbox, ...args],
  });
}
