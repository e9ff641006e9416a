import assert from "node:assert/strict";
import { test } from "node:test";
import { article, drop, open, points, press, shows, texts } from "./app.js";
import { audit } from "./browser.js";

for (const [scheme, width] of [
  ["light", 1280],
  ["dark", 320],
]) {
  test(`axe finds nothing, and nothing overflows, in ${scheme} at ${width} pixels`, async (t) => {
    const { page } = await open(t);
    await page.setViewport({ width, height: 900 });
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
    async function check() {
      assert.deepEqual(await audit(page), []);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }
    await press(page, "Summarize");
    await shows(page, "first.");
    await check();
    await drop(page, { "a.md": article, [`${"long".repeat(30)}.txt`]: "Gates shut at six.", "c.pdf": "%PDF-\0" });
    await points(page);
    await press(page, "Heat map", "checkbox");
    await press(page, "Hide names", "checkbox");
    await shows(page, "Document 1");
    await check();
    await press(page, "Anonymize", "tab");
    await page.locator(".names li > button").click();
    await shows(page, "Kept:");
    await press(page, "Restore names");
    await shows(page, "With real names");
    await check();
    await press(page, "Concept map", "tab");
    await page.locator(".picture .node").click();
    await check();
  });
}

test("the keyboard alone summarizes, shows a point and keeps a name", async (t) => {
  const { page } = await open(t);
  async function tabTo(selector) {
    for (let presses = 0; !(await page.$(`${selector}:focus`)); presses++) {
      assert.ok(presses < 60, `${selector} is out of reach`);
      await page.keyboard.press("Tab");
    }
  }
  await tabTo("#text");
  await page.keyboard.sendCharacter("Please write to ottilie@example.com or zeke.p@example.net today.");
  await tabTo(".primary");
  await page.keyboard.press("Enter");
  const [point] = await points(page);
  await tabTo(".point");
  await page.keyboard.press("Enter");
  assert.deepEqual(await texts(page, ".current"), [point]);
  await tabTo("[role=tab]");
  await page.keyboard.press("ArrowRight");
  await page.waitForSelector(".names li");
  await tabTo("[aria-label='Keep ottilie@example.com']");
  await page.keyboard.press("Enter");
  await shows(page, "write to ottilie@example.com or [Email_1]");
  assert.ok(await page.$(".names :focus"), "the focus stays in the list");
});
