import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { article, named, open, pith, press, shows, texts } from "./app.js";
import { becomes, collisions, until } from "./browser.js";

const mapOf = (text, ...flags) => JSON.parse(pith(text, "concepts", "--json", ...flags).join(""));
const labelsOf = ({ nodes }) => nodes.map(({ label }) => label);
const sentencesOf = ({ sources }) => sources.map(({ start, end }) => Buffer.from(article).toString("utf8", start, end));
const drawn = (page) => texts(page, ".picture .node");

async function draw(page, text) {
  await press(page, "Concept map", "tab");
  await named(page, "Text", "textbox").fill(text);
  await press(page, "Draw the map");
}

test("the map is the command's, and a node, an edge or the list leads to the sentences", async (t) => {
  const { page } = await open(t);
  const map = mapOf(article);
  await draw(page, article);
  await becomes(() => drawn(page), labelsOf(map));
  assert.deepEqual((await texts(page, ".key-terms li")).sort(), labelsOf(map).sort());

  const node = map.nodes.find(({ sources }) => sources.length > 1);
  await page.click(`.key-terms ::-p-aria([name="${node.label}"])`);
  assert.deepEqual(await texts(page, ".picture [aria-pressed=true]"), [node.label]);
  assert.deepEqual(await texts(page, ".map mark"), sentencesOf(node));
  await press(page, "Next sentence");
  for (const part of [".evidence .point", ".map .current"])
    assert.deepEqual(await texts(page, part), [sentencesOf(node)[1]]);

  const edge = map.edges.find(({ stated }) => stated);
  await press(page, `${map.nodes[edge.from].label} ${edge.label} ${map.nodes[edge.to].label}`);
  assert.deepEqual(await texts(page, ".map mark"), sentencesOf(edge));

  await page.locator("#size").fill("5");
  await becomes(() => drawn(page), labelsOf(mapOf(article, "--nodes", "5")));
});

test("the arrow keys reach every node and edge, which take one press of Tab", async (t) => {
  const { page } = await open(t);
  await draw(page, article);
  await page.waitForSelector(".picture .node");
  await page.focus("#size");
  await page.keyboard.press("Tab");
  const { nodes, edges } = mapOf(article);
  const reached = new Set();
  for (const _ of [...nodes, ...edges]) {
    reached.add(await page.$eval(".picture :focus", (element) => element.ariaLabel ?? element.textContent));
    await page.keyboard.press("ArrowRight");
  }
  assert.equal(reached.size, nodes.length + edges.length);
  await page.keyboard.press("Enter");
  assert.deepEqual(await texts(page, ".evidence .point"), sentencesOf(nodes[0]).slice(0, 1));
  await page.keyboard.press("Tab");
  assert.ok(await page.$(".key-terms :focus"));
});

test("no label covers another or leaves the picture, at any size or width", async (t) => {
  const { page } = await open(t);
  const text = `${article}\n\n${readFileSync("testdata/proposal.md", "utf8")}`;
  await draw(page, text);
  for (const nodes of ["8", "30"]) {
    await page.locator("#size").fill(nodes);
    await becomes(() => drawn(page), labelsOf(mapOf(text, "--nodes", nodes)));
    for (const width of [320, 900, 1280]) {
      await page.setViewport({ width, height: 900 });
      await becomes(() => page.evaluate(collisions), []);
    }
  }
});

test("one switch hides the names in the summary and in the map, and in its sentences", async (t) => {
  const { page } = await open(t);
  await draw(page, article);
  await until(async () => (await drawn(page)).includes("Skerrow"));
  await press(page, "Main points", "tab");
  await press(page, "Hide names", "checkbox");
  const card = () => page.$eval(".map > .card", (card) => card.innerHTML);
  assert.doesNotMatch(await card(), /Skerrow/);
  await press(page, "Concept map", "tab");
  await becomes(() => drawn(page), labelsOf(mapOf(article, "--anonymize")));
  await shows(page, "Context can still identify someone");
  for (const node of await page.$$(".picture .node")) {
    await node.evaluate((node) => node.click());
    assert.doesNotMatch(await card(), /Skerrow/);
  }
});
