import { readFile } from "node:fs/promises";
import { parentPort } from "node:worker_threads";
import { startEngine } from "./engine.js";

const receive = startEngine({
  bytes: (url) => readFile(url),
  instantiate: async (url, imports) => WebAssembly.instantiate(await readFile(url), imports),
  post: (reply, transfer) => parentPort?.postMessage(reply, transfer),
  later: (callback) => void setImmediate(callback),
});
parentPort?.on("message", receive);
