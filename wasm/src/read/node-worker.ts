import { parentPort } from "node:worker_threads";
import { TextDecoder } from "@exodus/bytes/encoding.js";
import { answer } from "./answer.js";

// Node 20's own decoder turns the curly quotes of windows-1252 into control characters.
Object.assign(globalThis, { TextDecoder });

// pdf.js fetches pages ahead, and leaves their failures unhandled. A browser only logs those, but Node ends the thread.
process.on("unhandledRejection", () => {});

parentPort?.on("message", (source) => answer(source, (reply) => parentPort?.postMessage(reply)));
