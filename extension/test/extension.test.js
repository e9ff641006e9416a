import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { load } from "pith-summarizer";
import { readHtml } from "pith-summarizer/read";
import { audit, becomes, collisions, until } from "../../site/test/browser.js";
import { LAST_PAGE } from "../../site/test/files.js";
import { chromium, firefox } from "./drivers.js";
import { BAKERY, FILES, servePages, TITLE } from "./pages.js";

const pith = await load();
const article = await readHtml(FILES["article.html"]);
const expected = async (options) => (await pith.summarize([article], options)).points.map((point) => point.text);
const server = await servePages();
after(server.close);
const ORIGINS = ["http://127.0.0.1/*"];

/** What a user does with the extension, in one browser. */
function user(driver) {
  const { panel } = driver;
  const visible = (selector) =>
    panel(
      ({ document }, selector) =>
        [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility()).map((one) => one.textContent),
      selector,
    );
  return {
    ...driver,
    points: () => visible("#summary li"),
    shows: (words) => until(async () => (await visible("h1, p, span")).some((text) => text.includes(words))),
    async open(t, name) {
      const page = await driver.browser.newPage();
      t.after(() => page.close());
      // Firefox never reports that a PDF has loaded.
      await page.evaluate((url) => void setTimeout(() => location.assign(url)), server.url + name);
      await until(() =>
        page.evaluate((name) => location.href.endsWith(name) && document.readyState === "complete", name),
      );
      await page.bringToFront();
      return page;
    },
    set: (id, value) =>
      panel(
        ({ document, Event }, id, value) => {
          Object.assign(document.getElementById(id), { value }).dispatchEvent(
            new Event(id === "style" ? "change" : "input"),
          );
        },
        id,
        value,
      ),
    pick: (text) =>
      panel(
        ({ document }, text) =>
          [...document.querySelectorAll(".point")].find((one) => one.textContent.includes(text)).click(),
        text,
      ),
  };
}

const highlighted = (page, name = "pith-point") =>
  page.evaluate(
    (name) => [...(CSS.highlights.get(name) ?? [])].map((range) => `${range}`.replace(/\s+/g, " ").replace("[1]", "")),
    name,
  );
const unmarked = (points) => points.map((point) => point.replace("[1]", ""));

async function summarizeSeveralTabs(t, me) {
  const first = await me.open(t, "article.html");
  await me.open(t, "login.html");
  const second = await me.open(t, "bakery.html");
  await me.click(second);
  await me.shows("Bakery");
  await me.press("Several tabs");
  await me.shows("only the sites that you tick");
  await me.panel(({ document }) => {
    for (const box of document.querySelectorAll(".chooser input:not(:checked)")) box.click();
  });
  await me.press("Summarize together");
  await me.shows("Sign in: Pith found no article");
  await until(async () => (await me.points()).length > 0);
  await me.set("length", 20);
  await until(async () => (await me.points()).length === 20);
  const both = () => Promise.all([first, second].map((page) => highlighted(page)));
  await becomes(async () => (await both()).flat().length, 20);
  const [[ofFirst], [ofSecond]] = await both();
  assert.ok((await me.points()).includes(`${ofSecond} Bakery`));
  await me.pick(TITLE);
  await becomes(() => highlighted(first, "pith-current"), [ofFirst]);
  await becomes(() => me.panel(async (window) => (await window.chrome.tabs.query({ active: true }))[0].title), TITLE);
  assert.equal((await me.points()).length, 20);
}

for (const start of [chromium, firefox]) {
  describe(start.name, () => {
    let me;
    before(async () => {
      me = user(await start());
    });
    after(() => me.browser.close());

    test("a click summarizes and highlights a page with a strict policy, which stays as it was", async (t) => {
      const page = await me.open(t, "article.html");
      await page.evaluate(() => {
        window.changes = [];
        const everything = { subtree: true, childList: true, attributes: true, characterData: true };
        new MutationObserver(() => window.changes.push("DOM")).observe(document, everything);
        addEventListener("securitypolicyviolation", (event) => window.changes.push(event.violatedDirective));
      });
      const earlier = server.requests.length;
      await me.click(page);
      const points = await expected();
      await becomes(me.points, points);
      await becomes(() => highlighted(page), unmarked(points));
      const colour = () => getComputedStyle(document.querySelector("p"), "::highlight(pith-point)").backgroundColor;
      await becomes(() => page.evaluate(colour), "rgb(255, 234, 166)");
      assert.deepEqual(await page.evaluate(() => window.changes), []);
      assert.deepEqual(
        server.requests.slice(earlier).filter((path) => path !== "/favicon.ico"),
        [],
      );
      const granted = await me.panel((window) => window.chrome.permissions.getAll());
      assert.deepEqual(granted.origins, []);
      assert.ok(!granted.permissions.includes("tabs"));
    });

    test("length and focus change the points and highlights, and a click on a point scrolls to it", async (t) => {
      const page = await me.open(t, "article.html");
      await me.click(page);
      await becomes(me.points, await expected());
      await me.set("length", 20);
      const points = await expected({ sentences: 20 });
      await becomes(me.points, points);
      await becomes(() => highlighted(page), unmarked(points));
      await me.pick(points.at(-1));
      await becomes(() => highlighted(page, "pith-current"), points.slice(-1));
      const inSight = () => {
        const { top, bottom } = [...CSS.highlights.get("pith-current")][0].getBoundingClientRect();
        return scrollY > 0 && top >= 0 && bottom <= innerHeight;
      };
      assert.ok(await page.evaluate(inSight));
      await me.set("length", 2);
      await me.set("focus", "grey seals");
      await becomes(me.points, await expected({ sentences: 2, query: "grey seals" }));
    });

    test("a rewritten point, and a node of the map, lead to their sentences in the page", async (t) => {
      const page = await me.open(t, "article.html");
      const sentences = (sources) => unmarked(sources.map(({ start, end }) => article.text.slice(start, end)));
      await me.click(page);
      await becomes(me.points, await expected());
      await me.set("style", "headline");
      const [{ text, sources }] = (await pith.summarize([article], { style: "headline" })).points;
      await becomes(me.points, [text]);
      await me.pick(text);
      await becomes(() => highlighted(page, "pith-current"), sentences(sources.slice(0, 1)));
      await me.set("style", "extract");

      await me.press("Concept map");
      const [node] = (await pith.concepts([article])).nodes;
      await me.press(node.label);
      await becomes(() => highlighted(page), sentences(node.sources));
      await me.press("›");
      await becomes(() => highlighted(page, "pith-current"), sentences(node.sources.slice(1, 2)));
      await becomes(() => me.panel(collisions), []);
      await me.press("Main points");
      await becomes(() => highlighted(page), unmarked(await expected()));
    });

    test("the panel shows no other page's summary", async (t) => {
      const page = await me.open(t, "article.html");
      const points = await expected();
      const summarize = async () => {
        await me.click(page);
        await becomes(me.points, points);
      };
      await summarize();
      await me.open(t, "bakery.html");
      await becomes(me.points, []);
      await page.bringToFront();
      await becomes(me.points, points);
      await page.evaluate(() => location.assign("#notes"));
      await me.set("length", 7);
      await becomes(() => highlighted(page), unmarked(await expected({ sentences: 7 })));
      const moves = [
        () => location.assign("#/inbox"),
        () => history.pushState(null, "", "article.html?next"),
        () => void setTimeout(() => location.reload()),
        () => void setTimeout(() => location.assign("bakery.html")),
      ];
      for (const move of moves) {
        await page.evaluate(move);
        await becomes(me.points, []);
        await becomes(() => highlighted(page), []);
        await until(() => page.evaluate(() => document.readyState === "complete"));
        if (move !== moves.at(-1)) await summarize();
      }
    });

    test("the context menu summarizes the selection", async (t) => {
      const page = await me.open(t, "bakery.html");
      await page.evaluate(() => getSelection().selectAllChildren(document.querySelector("p")));
      await me.chooseMenuItem(page);
      await me.shows("Your selection");
      await becomes(me.points, BAKERY.slice(0, 1));
      await becomes(() => highlighted(page), BAKERY.slice(0, 1));
    });

    test("a page with no article, or one that it may not read, gets a plain message", async (t) => {
      const page = await me.open(t, "login.html");
      await me.click(page);
      await me.shows("found no article");
      await me.leaveTheWeb(page);
      await me.shows("button in the toolbar");
      await me.click(page);
      await me.shows("does not let Pith read this page");
      assert.deepEqual(await me.points(), []);
    });

    test("the copy holds no name, and the panel restores it", async (t) => {
      const page = await me.open(t, "bakery.html");
      await me.click(page);
      await until(async () => (await me.points()).length > 0);
      await me.set("length", 3);
      await becomes(me.points, BAKERY);
      await me.press("Copy anonymized");
      await me.shows("Copied, with names hidden.");
      const copy = await me.paste(await me.open(t, "login.html"));
      assert.match(copy, /should go to \[Email_1\] before/);
      await me.panel(({ document }, copy) => {
        document.querySelector("textarea").value = copy;
        document.querySelector(".head input").click();
      }, copy);
      await me.press("Restore names");
      await until(async () =>
        (await me.panel(({ document }) => document.querySelector("[readonly]").value)).includes(BAKERY[1]),
      );
    });

    test("a PDF in the tab is read to its last page", async (t) => {
      const page = await me.open(t, "minutes.pdf");
      await me.click(page);
      if (start === firefox) await me.press("Allow and summarize");
      await until(async () => (await me.points()).length > 0);
      await me.set("length", 12);
      await until(async () => (await me.points()).includes(`${LAST_PAGE} page 12`));
      if (start !== firefox) return;
      await me.pick(LAST_PAGE);
      await becomes(() => page.evaluate(() => document.getElementById("pageNumber").value), "12");
      assert.equal((await me.points()).length, 12);
      await me.panel((window, origins) => window.chrome.permissions.remove({ origins }), ORIGINS);
    });

    if (start === firefox) {
      test("several tabs make one summary, after asking for their site alone", async (t) => {
        await summarizeSeveralTabs(t, me);
        assert.deepEqual((await me.panel((window) => window.chrome.permissions.getAll())).origins, ORIGINS);
      });
    } else {
      test("axe finds nothing in the panel, and it requests only its own files", async (t) => {
        const [panel, requests] = [await me.panelPage(), []];
        panel.on("request", (request) => requests.push(request.url()));
        panel.on("dialog", (dialog) => dialog.accept());
        await panel.reload();
        await me.shows("button in the toolbar");
        assert.deepEqual(await audit(panel), []);
        await me.click(await me.open(t, "article.html"));
        await until(async () => (await me.points()).length > 0);
        assert.deepEqual(await audit(panel), []);
        await me.press("Concept map");
        await panel.locator(".picture .node").click();
        assert.deepEqual(await audit(panel), []);
        assert.deepEqual([...new Set(requests.map((url) => new URL(url).protocol))], ["chrome-extension:"]);
      });
    }
  });
}

test("several tabs make one summary in Chromium", async (t) => {
  // Its permission prompt cannot be answered from a test, so this copy is installed with what the user would grant.
  const folder = mkdtempSync(join(tmpdir(), "pith-"));
  cpSync("dist/extension/chrome", folder, { recursive: true });
  const manifest = JSON.parse(readFileSync(`${folder}/manifest.json`));
  manifest.permissions.push(...manifest.optional_permissions.splice(0));
  writeFileSync(`${folder}/manifest.json`, JSON.stringify({ ...manifest, host_permissions: ORIGINS }));
  const me = user(await chromium(folder));
  try {
    await t.test("and a point leads to its tab", (t) => summarizeSeveralTabs(t, me));
  } finally {
    await me.browser.close();
    rmSync(folder, { recursive: true });
  }
});
