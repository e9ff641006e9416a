// Installs `Summarizer` in a window whose browser has none that it can run.

import { load } from "../index.js";
import { Engine } from "./engine.js";
import { Summarizer } from "./summarizer.js";

export type * from "./types.js";
export { Summarizer };

/** How long the import waits for the browser to say whether its own can run, in milliseconds. */
const PATIENCE = 1000;

Engine.load = load;

function install(): void {
  Object.defineProperty(globalThis, "Summarizer", { value: Summarizer, writable: true, configurable: true });
}

if (typeof document !== "undefined") {
  const native = (globalThis as { Summarizer?: Pick<typeof Summarizer, "availability"> }).Summarizer;
  if (native) {
    const checked = native.availability().then((availability) => availability === "unavailable" && install(), install);
    await Promise.race([checked, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  } else install();
}
