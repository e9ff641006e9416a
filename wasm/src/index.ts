import { browserThread } from "./browser-thread.js";
import { connect } from "./client.js";
import type { LoadOptions, Pith } from "./types.js";

export { type ErrorCode, PithError } from "./error.js";
export type * from "./types.js";

const ownWorker = () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" });

/** Starts Pith in a worker. It fetches its own files, and nothing else. */
export function load({ createWorker }: LoadOptions = {}): Promise<Pith> {
  return connect(browserThread(createWorker ?? ownWorker));
}
