// Draws docs/screenshot.png and docs/map.png: ./build.sh site && node lab/screenshot.js

import { launch, serve } from "../site/test/browser.js";

const [server, browser] = await Promise.all([serve("dist/site"), launch()]);
const page = await browser.newPage();
await page.setViewport({ width: 1100, height: 1130 });
await page.goto(server.url);
await page.locator("::-p-aria(Try a sample)").click();
await page.locator("#length").fill("3");
await page.waitForSelector("#summary li:nth-child(3)");
await page.waitForSelector("#offline:not(:empty)");
await page.evaluate(() => document.activeElement.blur());
await page.screenshot({ path: "docs/screenshot.png", clip: { x: 0, y: 0, width: 1100, height: 930 } });
await page.locator("::-p-aria(Concept map)").click();
await page.locator(".picture .node").click();
await page.mouse.move(0, 0);
await page.evaluate(() => document.activeElement.blur());
await (await page.$(".map")).screenshot({ path: "docs/map.png" });
await browser.close();
server.close();
