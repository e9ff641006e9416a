// Draws docs/screenshot.png: ./build.sh site && node lab/screenshot.js

import { launch, serve } from "../site/test/browser.js";

const [server, browser] = await Promise.all([serve("dist/site"), launch()]);
const page = await browser.newPage();
await page.setViewport({ width: 1100, height: 930 });
await page.goto(server.url);
await page.locator("::-p-aria(Try a sample)").click();
await page.locator("#length").fill("3");
await page.waitForSelector("#summary li:nth-child(3)");
await page.waitForSelector("#offline:not(:empty)");
await page.evaluate(() => document.activeElement.blur());
await page.screenshot({ path: "docs/screenshot.png" });
await browser.close();
server.close();
