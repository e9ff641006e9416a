import { nodeThread } from "../node-thread.js";
import { Client, pageFile } from "./client.js";
import type * as browser from "./index.js";

export { PithError } from "../error.js";

/** Readers make much short-lived garbage, and a larger nursery is collected less often. */
const LIMITS = { maxYoungGenerationSizeMb: 192 };

const client = new Client();

export const read: typeof browser.read = (file, options) =>
  client.read(file, options, nodeThread(new URL("./node-worker.js", import.meta.url), LIMITS));

export const readHtml: typeof browser.readHtml = async (page, options) => read(pageFile(page), options);
