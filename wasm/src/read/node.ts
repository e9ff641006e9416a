import { nodeThread } from "../node-thread.js";
import { Client, pageFile } from "./client.js";
import type * as browser from "./index.js";

export { PithError } from "../error.js";

const client = new Client();

export const read: typeof browser.read = (file, options) =>
  client.read(file, options, nodeThread(new URL("./node-worker.js", import.meta.url)));

export const readHtml: typeof browser.readHtml = async (page, options) => read(pageFile(page), options);
