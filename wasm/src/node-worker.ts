import { readFile } from "node:fs/promises";
import { parentPort } from "node:worker_threads";
import { startEngine } from "./engine.js";

const receive = startEngine({
  get: async (url) => new Response(await readFile(url)),
  post: (reply) => parentPort?.postMessage(reply),
});
parentPort?.on("message", receive);
