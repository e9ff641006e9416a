// Draws the app's and the extension's PNG icons from site/public/icon.svg: node lab/icons.js

import { mkdir, readFile } from "node:fs/promises";
import { launch } from "../site/test/browser.js";

const FOLDERS = { "site/public/icons": [192, 512], "extension/public/icon": [16, 32, 48, 128] };

const browser = await launch();
const page = await browser.newPage();
await page.setContent(
  `<style>body { margin: 0 } svg { display: block }</style>${await readFile("site/public/icon.svg")}`,
);
for (const [folder, sizes] of Object.entries(FOLDERS)) {
  await mkdir(folder, { recursive: true });
  for (const size of sizes) {
    await page.setViewport({ width: size, height: size });
    await page.screenshot({ path: `${folder}/${size}.png`, omitBackground: true });
  }
}
await browser.close();
