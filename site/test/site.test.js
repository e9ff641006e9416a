import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "pith-summarizer";
import { article, copied, drop, named, open, pick, pith, points, press, shows, summarize, texts } from "./app.js";
import { becomes, serve, until } from "./browser.js";
import { LAST_PAGE, MINUTES } from "./files.js";

const expected = pith(article);

test("an article is summarized and highlighted, and no request leaves the origin", async (t) => {
  const { page, server, requests } = await open(t);
  await summarize(page, article);
  assert.deepEqual(await points(page), expected);
  assert.deepEqual(await texts(page, "mark"), expected);
  assert.ok(
    requests.some((url) => url.endsWith(".wasm")),
    "the worker's requests are watched",
  );
  const { origin } = new URL(server.url);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(server.url) && !url.startsWith(`blob:${origin}/`)),
    [],
  );
  await shows(page, "Works offline");
  assert.ok(!server.requests.some((path) => path.includes("plain")));
});

for (const visit of ["first", "later"]) {
  test(`the page and its worker are forbidden every other origin on a ${visit} visit`, async (t) => {
    const other = await serve("dist/site");
    t.after(other.close);
    const { page } = await open(t);
    if (visit === "later") {
      await shows(page, "Works offline");
      await page.reload();
    }
    await summarize(page, article);
    await points(page);
    const [worker] = await until(() => page.workers().length === 1 && page.workers());
    for (const context of [page, worker]) {
      await assert.rejects(
        context.evaluate((url) => fetch(url, { mode: "no-cors" }), other.url),
        /Failed to fetch/,
      );
    }
    assert.deepEqual(other.requests, []);
  });
}

test("the sample works, and a longer summary keeps the points of the shorter without scoring again", async (t) => {
  const { page } = await open(t);
  await press(page, "Try a sample");
  const before = await points(page);
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.methods = [];
    Worker.prototype.postMessage = function (request) {
      if (request.documents) window.methods.push(request.method);
      post.call(this, request);
    };
  });
  await page.focus("#length");
  await page.keyboard.press("ArrowRight");
  await becomes(() => points(page), pith(article, "--sentences", `${before.length + 1}`));
  const longer = await points(page);
  assert.ok(before.every((point) => longer.includes(point)));
  assert.deepEqual(await page.evaluate(() => window.methods), []);
  await shows(page, `${longer.join(" ").split(" ").length} of ${article.trim().split(/\s+/).length} words`);
  await shows(page, "1 minute of reading saved");
});

test("the focus box asks a question of the text", async (t) => {
  const { page } = await open(t);
  await summarize(page, article);
  await points(page);
  await named(page, "Focus", "searchbox").fill("grey seals");
  const { summary } = await (await load()).summarize(article, { query: "grey seals" });
  await becomes(() => points(page), summary.split("\n"));
});

test("the heat map shades sentences in the order of their scores", async (t) => {
  const { page } = await open(t);
  await summarize(page, article);
  await points(page);
  const shades = () =>
    page.$$eval("span[data-heat], mark[data-heat]", (all) =>
      all.map((sentence) => Number(/([\d.]+)\)$/.exec(getComputedStyle(sentence).backgroundColor)[1])),
    );
  await press(page, "Heat map", "checkbox");
  const { sentences } = JSON.parse(pith(article, "--json").join(""));
  const ranked = (await shades()).map((shade, i) => [sentences[i].score, shade]).sort(([a], [b]) => a - b);
  const byScore = ranked.map(([, shade]) => shade);
  assert.equal(byScore.length, sentences.length);
  assert.deepEqual(byScore, byScore.toSorted());
  assert.ok(byScore[0] < byScore.at(-1));
});

test("the summary is copied, and saved as Markdown or text", async (t) => {
  const { page, saved } = await open(t);
  await pick(t, page, "Add files", "Skerrow notes.txt", article.replace(/^#.*/, ""));
  const list = (await points(page)).map((point) => `- ${point}\n`).join("");
  const text = `Skerrow notes\n\n${list}`;
  assert.equal(await copied(page, "Copy"), text);
  assert.deepEqual(await saved("Save .txt"), { name: "Skerrow-notes-summary.txt", text });
  assert.deepEqual(await saved("Save Markdown"), { name: "Skerrow-notes-summary.md", text: `# ${text}` });
});

test("markup and script in a document or its name stay text, on the page and in exports", async (t) => {
  const { page, saved } = await open(t);
  const text = 'The page held <iframe onload="document.title = 1"> and 2 * 3 &lt; [seven] and nothing else.';
  const name = "<img src=x onerror=alert(1)>.exe.txt";
  await drop(page, { [name]: text });
  const [point] = await points(page);
  assert.match(point, /^The page held <iframe onload="document.title = 1"> and 2 \* 3/);
  await shows(page, name);
  const markdown = await saved("Save Markdown");
  assert.equal(markdown.name, "img-src-x-onerror-alert-1-exe-summary.md");
  assert.doesNotMatch(markdown.text, /(?<!\\)[<>*[&]/);
  assert.ok(markdown.text.replace(/\\(.)/g, "$1").includes(point));
  await press(page, "Anonymize", "tab");
  await shows(page, "Safe version");
  assert.equal(await page.$("main iframe, main img"), null);
  assert.equal(await page.title(), "Pith");
});

test("several files make one summary, and a bad one does not spoil the rest", async (t) => {
  const { page } = await open(t);
  await drop(page, {
    "ferry.txt": "The ferry stops running in October.",
    "broken.pdf": "%PDF-1.7\n\0\0\0",
    "bakery.html": "<p>The bakery closes after ninety years.</p><script>document.title = 1</script>",
  });
  await points(page);
  await page.focus("#length");
  await page.keyboard.press("End");
  await becomes(
    () => points(page),
    ["The ferry stops running in October. ferry.txt", "The bakery closes after ninety years. bakery.html"],
  );
  assert.match((await texts(page, ".failed")).join(), /^broken\.pdf: \w[^×]{20,}×$/);
  await page.click("#summary li:last-child button");
  assert.deepEqual(await texts(page, ".current"), ["The bakery closes after ninety years."]);
  await press(page, "Remove ferry.txt");
  await becomes(() => points(page), ["The bakery closes after ninety years."]);
  await press(page, "Clear");
  assert.doesNotMatch(await page.$eval("main", (main) => main.textContent), /bakery/);
  await press(page, "Summarize");
  await shows(page, "Paste some text or add a file first.");
});

test("a file over the limit is refused by name, and the rest go on", async (t) => {
  const { page } = await open(t);
  await drop(page, { "ferry.txt": "The ferry stops in October.", "log.txt": "All is well.\n".repeat(900_000) });
  assert.deepEqual(await points(page), ["The ferry stops in October."]);
  assert.match((await texts(page, ".failed")).join(), /^log\.txt: .*10 MB/);
});

test("each point of a transcript names its speaker once", async (t) => {
  const { page } = await open(t);
  const turns = [
    "Ines: The audit has moved to Friday afternoon. Every team must bring its count sheets.",
    "Omar: The cold store will be counted first.",
    "Ines: Deliveries will wait at the gate until noon.",
    "Omar: Lunch will be served in the canteen.",
  ];
  await summarize(page, turns.join("\n\n"));
  await points(page);
  await page.focus("#length");
  await page.keyboard.press("End");
  await becomes(() => points(page), [...turns[0].replace(" Every", "\nInes: Every").split("\n"), ...turns.slice(1)]);
});

test("a PDF is read to its last page, and each point shows its page", async (t) => {
  const { page } = await open(t);
  await drop(page, { "minutes.pdf": MINUTES });
  await points(page);
  await shows(page, "12 pages");
  await page.focus("#length");
  await page.keyboard.press("End");
  await becomes(async () => (await points(page)).at(-1), `${LAST_PAGE} page 12`);
  assert.ok((await copied(page, "Copy")).endsWith(`- ${LAST_PAGE} (page 12)\n`));
});

test("a pasted book shows progress, can be cancelled, and is drawn only where it is in sight", async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const { page } = await open(t, (path, bytes) => (path.endsWith(".wasm") ? held.then(() => bytes) : bytes));
  const filler = Array.from({ length: 3000 }, (_, i) => `Delegate ${i} signed the register and took a seat.`);
  const book = `${filler.join("\n\n")}\n\n${article}`;
  await page.evaluate((book) => navigator.clipboard.writeText(book), book);
  await page.focus("#text");
  await page.keyboard.press("v", { commands: ["Paste"] });
  await named(page, "Progress", "progressbar").wait();
  await press(page, "Cancel");
  await shows(page, "Cancelled.");
  release();
  assert.equal(await page.$eval("#text", (box) => box.value), "");
  await press(page, "Summarize");
  const last = (await points(page)).at(-1);
  await page.evaluate(() => [...document.querySelectorAll("#summary button")].at(-1).click());
  assert.deepEqual(await texts(page, ".current"), [last]);
  await page.waitForFunction(() => {
    const [line] = document.querySelector(".current").getClientRects();
    return document.elementFromPoint(line.x + 2, line.y + line.height / 2)?.matches(".current");
  });
  assert.deepEqual(await texts(page, "[aria-label=Source]"), [book]);
  assert.ok((await texts(page, "[data-heat]")).length < filler.length / 4);
});

test("a browser without SIMD gets the plain build, and the same summary", async (t) => {
  const withoutSIMD = (path, bytes) =>
    /(worker.*|sw)\.js$/.test(path) ? `WebAssembly.validate = () => false;${bytes}` : bytes;
  const { page, server } = await open(t, withoutSIMD);
  await summarize(page, article);
  assert.deepEqual(await points(page), expected);
  assert.match(
    server.requests.find((path) => path.endsWith(".wasm")),
    /plain/,
  );
  await shows(page, "Works offline");
  server.close();
  await page.reload();
  await summarize(page, article);
  assert.deepEqual(await points(page), expected);
  await page.select("#style", "concise");
  await becomes(() => points(page), pith(article, "--style", "concise"));
  assert.deepEqual(
    server.requests.filter((path) => /full-(?!plain)/.test(path)),
    [],
  );
});

test("a failed download is explained, and the next try works", async (t) => {
  let broken = true;
  const { page } = await open(t, (path, bytes) => (broken && path.endsWith(".safetensors") ? assert.fail() : bytes));
  await summarize(page, article);
  await shows(page, "could not load");
  broken = false;
  await summarize(page, article);
  assert.deepEqual(await points(page), expected);
});
