// The package as its users get it: installed from a tarball, outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { load } from "pith-summarizer";
import { publint } from "publint";
import * as vite from "vite";
import { launch, serve } from "../../site/test/browser.js";
import { everyFormat, line, pdf } from "./files.js";

const SENTENCE = "The trustees voted to sell the boathouse before the winter.";
const scratch = mkdtempSync(join(tmpdir(), "pith-package-"));
const app = join(scratch, "app");
const installed = "node_modules/pith-summarizer";
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });
const write = (path, content) => writeFileSync(join(app, path), content);
let browser;
let files;

before(async () => {
  // A copy is packed, as packing the checkout would build it all again.
  const copy = join(scratch, "copy");
  cpSync("wasm/dist", join(copy, "wasm/dist"), { recursive: true });
  const { scripts: _, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
  writeFileSync(join(copy, "package.json"), JSON.stringify(manifest));
  run(".", process.execPath, "wasm/bundle.js", join(copy, "wasm/dist"));
  const tarball = run(copy, "npm", "pack", "--silent").trim();
  mkdirSync(app);
  write("package.json", '{ "type": "module" }');
  run(app, "npm", "install", "--offline", "--no-audit", join(copy, tarball));
  files = await everyFormat(SENTENCE);
  browser = await launch();
});

after(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true });
});

/** Writes a page that uses every export, and shows what they gave. */
function writePage(main, reader, polyfill) {
  const bytes = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
  write("index.html", '<!doctype html><link rel="icon" href="data:,"><script type="module" src="./main.js"></script>');
  write(
    "main.js",
    `
    import { load } from "${main}";
    import { read, readHtml } from "${reader}";
    import { Summarizer } from "${polyfill}";
    const violations = [];
    addEventListener("securitypolicyviolation", (event) => violations.push(event.violatedDirective));
    const pith = await load();
    const readings = await Promise.all(${JSON.stringify(bytes)}.map(([name, bytes]) => read(new File([new Uint8Array(bytes)], name))));
    readings.push(await readHtml(new DOMParser().parseFromString("<p>${SENTENCE}", "text/html")));
    const summaries = await Promise.all(readings.map(async (reading) => (await pith.summarize([reading])).summary));
    summaries.push(await (await Summarizer.create({ type: "tldr" })).summarize("${SENTENCE}"));
    const concise = await pith.summarize("${SENTENCE}", { style: "concise" });
    const map = await pith.concepts("${SENTENCE}");
    window.outcome = { summaries, violations, second: [concise, map] };`,
  );
}

async function assertWorks(url) {
  const page = await browser.newPage();
  const workers = [];
  page.on("workercreated", (worker) => workers.push(worker.url()));
  const failed = new Promise((_, reject) => page.on("pageerror", reject));
  await page.goto(url);
  const outcome = await Promise.race([failed, page.waitForFunction("window.outcome", { timeout: 120_000 })]);
  const pith = await load();
  const second = [await pith.summarize(SENTENCE, { style: "concise" }), await pith.concepts(SENTENCE)];
  assert.deepEqual(await outcome.jsonValue(), { summaries: Array(9).fill(SENTENCE), violations: [], second });
  assert.deepEqual([...new Set(workers.map((worker) => new URL(worker).protocol))], ["http:"]);
  await page.close();
}

test("publint finds nothing", async () => {
  assert.deepEqual((await publint({ pkgDir: join(app, installed), pack: false })).messages, []);
});

test("the types describe every export", () => {
  write(
    "typed.ts",
    `
    import { type ConceptMap, load, type Summary } from "pith-summarizer";
    import { read } from "pith-summarizer/read";
    import { Summarizer } from "pith-summarizer/polyfill";
    export const summary: Summary = await (await load()).summarize([await read(new File([], "a"))]);
    export const map: ConceptMap = await (await (await load()).analyze("")).concepts({ nodes: 5, anonymize: true });
    // @ts-expect-error There is no such type.
    await Summarizer.create({ type: "essay" });`,
  );
  assert.equal(
    run(app, resolve("node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "typed.ts"),
    "",
  );
});

test("pith-read reads every format with no other package installed", () => {
  for (const [name, content] of Object.entries(files)) {
    write(name, content);
    assert.ok(run(app, "node_modules/.bin/pith-read", name).endsWith(`${SENTENCE}\n`), name);
  }
});

test("the examples in the docs run in Node, which then exits by itself", () => {
  write("report.pdf", pdf([[line(SENTENCE, 72, 100)]]));
  cpSync("testdata/harbour.md", join(app, "article.md"));
  for (const name of ["javascript", "reading", "polyfill"]) {
    const examples = [...readFileSync(`docs/${name}.md`, "utf8").matchAll(/^```js\n(.*?)^```/gms)].map(
      ([, code]) => code,
    );
    write("example.js", examples.join("\n"));
    const output = run(app, process.execPath, "example.js");
    assert.notEqual(output.trim(), "", name);
    for (const [, said] of examples.join("\n").matchAll(/\/\/ prints: (.*)/g))
      assert.ok(output.includes(said), `${said} in ${output}`);
  }
});

test("a plain module script works under a strict policy, and fetches nothing that a page names", async (t) => {
  const dist = `./${installed}/wasm/dist`;
  writePage(`${dist}/index.js`, `${dist}/read/index.js`, `${dist}/polyfill/index.js`);
  const requests = [];
  const server = createServer(async ({ url }, response) => {
    requests.push(url);
    const policy = url.endsWith("worker.js")
      ? "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"
      : "script-src 'self'; worker-src 'self'";
    const type = { ".html": "text/html", ".js": "text/javascript" }[extname(url)] ?? "application/octet-stream";
    const body = await readFile(join(app, url)).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { "Content-Type": type, "Content-Security-Policy": policy }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close().closeAllConnections());
  await assertWorks(`http://127.0.0.1:${server.address().port}/index.html`);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(`/${installed}/`)),
    ["/index.html", "/main.js"],
  );
});

test("a Vite app works with no settings, in development and built", async (t) => {
  writePage("pith-summarizer", "pith-summarizer/read", "pith-summarizer/polyfill");
  const config = { root: app, configFile: false, logLevel: "error" };
  const development = await vite.createServer({ ...config, server: { host: "127.0.0.1", port: 0, watch: null } });
  t.after(() => development.close());
  await assertWorks((await development.listen()).resolvedUrls.local[0]);
  await vite.build({ ...config, base: "./" });
  const built = await serve(join(app, "dist"));
  t.after(built.close);
  await assertWorks(built.url);
});

test("the polyfill installs itself only where the browser has no summarizer that it can run", async (t) => {
  write("empty.html", "<!doctype html>");
  const site = await serve(app);
  t.after(site.close);
  for (const [native, expected] of [
    [null, true],
    ["unavailable", true],
    ["downloadable", false],
    ["available", false],
  ]) {
    const page = await browser.newPage();
    await page.goto(`${site.url}empty.html`);
    const isInstalled = await page.evaluate(
      async (native, path) => {
        window.Summarizer = native ? { availability: async () => native } : undefined;
        return (await import(path)).Summarizer === window.Summarizer;
      },
      native,
      `${site.url}${installed}/wasm/dist/polyfill/index.js`,
    );
    assert.equal(isInstalled, expected, `${native}`);
    await page.close();
  }
});

test("installing from a git URL builds the package", () => {
  const project = join(scratch, "from-git");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  writeFileSync(join(project, "a.pdf"), files["a.pdf"]);
  const commit = run(".", "git", "rev-parse", "HEAD").trim();
  run(project, "npm", "install", "--prefer-offline", "--no-audit", `git+file://${resolve(".")}#${commit}`);
  const script = `import("pith-summarizer").then(async ({ load }) => console.log((await (await load()).summarize(process.argv[1])).summary))`;
  assert.equal(
    run(project, process.execPath, "-e", script, run(project, "node_modules/.bin/pith-read", "a.pdf")),
    `${SENTENCE}\n`,
  );
});
