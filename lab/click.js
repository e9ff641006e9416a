// Times the extension from a click on its button to the summary's highlights in the page, which follow the summary.
//
//   ./build.sh && node lab/click.js [--runs 5]
//
// Cold is the first click in a new profile, with the panel closed. Warm is the next, on another tab.

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { chromium, firefox } from "../extension/test/drivers.js";
import { servePages } from "../extension/test/pages.js";
import { spread } from "./timing.js";

const { values } = parseArgs({ options: { runs: { type: "string", default: "5" } } });
const server = await servePages();

async function time(driver, rest) {
  const page = await driver.browser.newPage();
  await page.goto(`${server.url}article.html`);
  await sleep(rest); // while the browser finishes starting
  const shown = page.evaluate(async () => {
    while (CSS.highlights.size === 0) await new Promise((resolve) => setTimeout(resolve, 5));
    return Date.now();
  });
  const clicked = Date.now();
  await driver.click(page);
  return (await shown) - clicked;
}

for (const start of [chromium, firefox]) {
  const [cold, warm] = [[], []];
  for (let run = 0; run < Number(values.runs); run++) {
    const driver = await start();
    cold.push(await time(driver, 4000));
    warm.push(await time(driver, 500));
    await driver.browser.close();
  }
  console.log(`${start.name}: cold ${spread(cold)}, warm ${spread(warm)}`);
}
server.close();
