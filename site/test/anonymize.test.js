import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "pith-summarizer";
import { clipboard, copied, drop, named, open, pick, points, press, shows, summarize, texts } from "./app.js";
import { becomes, until } from "./browser.js";

const pith = await load();
const NOTE =
  "Ms Priya Osterholt lent Mr Callum Birchwood a van. Mr Birchwood returned it late, so the quiet depot charged him. " +
  "Write to ottilie@example.com about the van.";
const NAMES = /Priya|Osterholt|Callum|Birchwood|ottilie/i;

async function findNames(t, text = NOTE) {
  const app = await open(t);
  await press(app.page, "Anonymize", "tab");
  await named(app.page, "Text", "textbox").fill(text);
  await press(app.page, "Find names");
  return app;
}

/** The text on screen, once it is up to date. */
async function safe(page) {
  const text = await page.waitForSelector("[aria-label='Safe version']:not(.stale)");
  return text.evaluate((element) => element.textContent);
}

const people = (text) => new Set(text.match(/\[Person_\d+\]/g)).size;

async function restored(page, reply) {
  await named(page, "Reply", "textbox").fill(reply);
  await press(page, "Restore names");
  return named(page, "With real names", "textbox")
    .map((box) => box.value)
    .wait();
}

/** Selects from the start of one phrase of the safe text to the end of another. */
function select(page, from, to) {
  return page.$eval(
    "[aria-label='Safe version'] > div",
    (block, from, to) => {
      const [first, last] = [from, to].map((words) => [...block.childNodes].find((node) => node.data?.includes(words)));
      getSelection().setBaseAndExtent(first, first.data.indexOf(from), last, last.data.indexOf(to) + to.length);
    },
    from,
    to,
  );
}

test("names are hidden as the package hides them, coloured by type, and listed with the doubtful first", async (t) => {
  const { page } = await findNames(t);
  const { text, entities } = await pith.anonymize(NOTE);
  assert.equal(await safe(page), text);
  assert.equal(await copied(page, "Copy safe text"), text);
  assert.doesNotMatch(text, NAMES);
  const colour = (type) => page.$eval(`mark[data-type=${type}]`, (mark) => getComputedStyle(mark).backgroundColor);
  assert.notEqual(await colour("Person"), await colour("Email"));
  const sureness = (await texts(page, ".names .tag")).map((tag) =>
    Math.max(...entities.filter((entity) => entity.placeholder === tag).map((entity) => entity.confidence)),
  );
  assert.equal(sureness.length, new Set(entities.map((entity) => entity.placeholder)).size);
  assert.deepEqual(sureness, sureness.toSorted());
  await shows(page, "Context can still identify someone");
  await shows(page, "The key holds the real names");
});

test("a click keeps a name, a selection is hidden, and each can be taken back", async (t) => {
  const { page } = await findNames(t);
  const first = await safe(page);
  await page.click("mark[data-original*=Priya]");
  assert.match(await safe(page), /Priya Osterholt lent (Mr )?\[Person_1\]/);
  await page.click("[aria-label^='Hide again']");
  assert.doesNotMatch(await safe(page), NAMES);
  await select(page, "quiet", "depot");
  await press(page, "Hide selection");
  assert.match(await safe(page), /so the \[\w+_\d+\] charged/);
  await named(page, "Another word to hide", "textbox").fill("van");
  await press(page, "Hide");
  assert.doesNotMatch(await safe(page), /van/);
  for (const _ of Array(4)) await press(page, "Undo");
  assert.equal(await safe(page), first);
});

test("people are merged and split, and one key restores every copy made on the way", async (t) => {
  const { page, saved } = await findNames(t);
  const copies = [];
  const copy = async (count) => {
    assert.equal(people(await safe(page)), count);
    copies.push(await copied(page, "Copy safe text"));
  };
  await copy(2);
  await page.click("[aria-label^='Split off']");
  await copy(3);
  await page.click("[aria-label^='Merge'][aria-label*=Priya]");
  await page.click("[aria-label^='Merge'][aria-label*=Callum]");
  await press(page, "Merge ticked");
  await copy(2);
  await shows(page, "no saved key restores");
  const key = await saved("Save key");
  assert.deepEqual(await texts(page, ".notice[role=status]"), [""]);
  for (const text of copies) assert.equal(await pith.restore(text, pith.loadKey(key.text)), NOTE);

  const later = (await open(t)).page;
  await press(later, "Anonymize", "tab");
  await press(later, "Restore names");
  await shows(later, "There is no key yet");
  await pick(t, later, "Load key", "other.json", "{}");
  await shows(later, "not a whole Pith key");
  await pick(t, later, "Load key", key.name, key.text);
  await shows(later, "Key loaded");
  assert.equal(await restored(later, "I wrote to [Email_1]."), "I wrote to ottilie@example.com.");
});

test("text copied by hand holds no name, and is still restored after another document", async (t) => {
  const { page } = await findNames(t);
  await safe(page);
  await select(page, " lent", "about");
  await page.keyboard.press("c", { commands: ["Copy"] });
  assert.match(await until(() => clipboard(page)), /lent .*Write to \[Email_1\] about$/);
  assert.doesNotMatch(await clipboard(page), NAMES);
  await named(page, "Text", "textbox").fill("Ask zeke.p@example.net instead.");
  await press(page, "Find names");
  await becomes(() => safe(page), "Ask [Email_2] instead.");
  assert.equal(await restored(page, "[Email_1], [Email_2]"), "ottilie@example.com, zeke.p@example.net");
});

test("with names hidden no copy, file or file name holds one, and the key restores them", async (t) => {
  const { page, saved } = await open(t);
  await drop(page, { "Priya Osterholt.md": `# The Osterholt van\n\n${NOTE}` });
  await points(page);
  await page.focus("#length");
  await page.keyboard.press("End");
  await page.waitForSelector("#summary li:nth-child(3)");
  const copy = await copied(page, "Copy anonymized");
  const exports = [copy, await saved("Save Markdown"), await saved("Save .txt"), await points(page)];
  await drop(page, { "Callum Birchwood.txt": "## Birchwood\n\nMr Callum Birchwood has paid for the van." });
  await shows(page, "Document ");
  exports.push(await copied(page, "Copy anonymized"), await saved("Save Markdown"));
  await press(page, "Anonymize", "tab");
  await safe(page);
  exports.push(await saved("Save safe text"));
  assert.doesNotMatch(JSON.stringify(exports), NAMES);
  assert.match(await restored(page, copy), /Priya Osterholt lent.*ottilie@example.com/s);
});

test("text whose names cannot be found is refused, and nothing is left to copy", async (t) => {
  const { page } = await open(t);
  const german =
    "Der Antrag von Frau Lehmann wurde gestern abgelehnt, weil die Unterlagen nicht vollständig waren und sie " +
    "auch nach der zweiten Mahnung nicht auf das Schreiben an amt@example.org geantwortet hat.";
  await summarize(page, german);
  await points(page);
  await page.evaluate(() => navigator.clipboard.writeText("before"));
  await press(page, "Copy anonymized");
  await shows(page, "only in English");
  assert.deepEqual(await texts(page, "#summary li"), []);
  assert.equal(await clipboard(page), "before");
  await press(page, "Anonymize", "tab");
  await named(page, "What to hide", "combobox").fill("Only emails, phones, links and other identifiers");
  assert.equal(await safe(page), german.replace("amt@example.org", "[Email_1]"));
  await press(page, "Main points", "tab");
  await shows(page, "What you chose to keep under Anonymize is not hidden.");
  await press(page, "Clear");
  await summarize(page, NOTE);
  assert.doesNotMatch((await points(page)).join(), NAMES, "the next document has every type hidden again");
});
