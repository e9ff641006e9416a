// The pages that the extension is tried on.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "../../site/test/browser.js";
import { MINUTES } from "../../site/test/files.js";

const [heading, ...paragraphs] = readFileSync("testdata/harbour.md", "utf8").trim().split("\n\n");
export const TITLE = heading.replace("# ", "");

/** Has links, emphasis and footnotes, which cut sentences into several nodes. */
const marked = (paragraph) =>
  paragraph
    .replace("diesel generators", '<a href="/diesel">diesel</a>\n<em>generators</em>')
    .replace("household", 'household<sup class="reference"><a href="#notes">[1]</a></sup>');

const page = (title, body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title><link rel="stylesheet" href="tall.css">
<nav><a href="/">Home</a> <a href="/news">News</a></nav>${body}<footer id="notes"></footer></html>`;

export const BAKERY = [
  "Tolland's bakery will close in March after ninety years on the quay, its owner said.",
  "Orders for wedding cakes should go to ottilie@example.com before the ovens are sold.",
  "The building is to become a chandlery, and the staff have been offered work there.",
];

export const FILES = {
  "article.html": page(
    TITLE,
    `<article><h1>${TITLE}</h1>${paragraphs.map((p) => `<p>${marked(p)}</p>`).join("")}</article>`,
  ),
  "bakery.html": page("Bakery", `<article>${BAKERY.map((p) => `<p>${p}</p>`).join("")}</article>`),
  "login.html": page("Sign in", '<form><p>Please sign in.</p><input aria-label="Name"></form>'),
  "minutes.pdf": MINUTES,
  "tall.css": "p { margin-bottom: 60vh }",
};

/** Serves them under a policy that forbids workers, wasm and inline styles. Browsers report breaches to /report. */
export async function servePages() {
  const folder = mkdtempSync(join(tmpdir(), "pith-"));
  for (const [name, content] of Object.entries(FILES)) writeFileSync(join(folder, name), content);
  const server = await serve(folder, (path, bytes, response) => {
    const policy = "default-src 'self'; worker-src 'none'; report-uri /report";
    if (path.endsWith(".html")) response.setHeader("Content-Security-Policy", policy);
    return bytes;
  });
  return {
    ...server,
    close() {
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}
