// Injected into a tab when the user asks for its summary. It only reads the page and highlights it.

import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import { attend } from "../src/page-agent.js";

export default defineUnlistedScript(() => {
  // The script is injected at every request, and its globals last as long as the page.
  const world = globalThis as { pithListener?: typeof attend };
  if (world.pithListener) chrome.runtime.onConnect.removeListener(world.pithListener);
  world.pithListener = attend;
  chrome.runtime.onConnect.addListener(attend);
});
