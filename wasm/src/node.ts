import { Worker } from "node:worker_threads";
import { connect } from "./client.js";
import type { Pith } from "./types.js";

export { type ErrorCode, PithError } from "./error.js";
export type * from "./types.js";

/** Starts Pith in a worker thread, which keeps Node alive only during a call. */
export function load(): Promise<Pith> {
  return connect((receive, crash) => {
    // The parent's flags, such as --input-type, may not suit a worker file.
    const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
    worker.on("message", receive).on("error", crash).on("exit", crash);
    return {
      post: (request) => worker.postMessage(request),
      setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
      terminate: () => void worker.terminate(),
    };
  });
}
