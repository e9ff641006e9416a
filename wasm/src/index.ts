import { connect } from "./client.js";
import type { Pith } from "./types.js";

export { type ErrorCode, PithError } from "./error.js";
export type * from "./types.js";

/** Starts Pith in a worker. It fetches its own files, and nothing else. */
export function load(): Promise<Pith> {
  return connect((receive, crash) => {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.addEventListener("message", (event) => receive(event.data));
    worker.addEventListener("error", crash);
    return { post: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
  });
}
