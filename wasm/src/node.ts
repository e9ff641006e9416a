import { connect } from "./client.js";
import { nodeThread } from "./node-thread.js";
import type { LoadOptions, Pith } from "./types.js";

export { type ErrorCode, PithError } from "./error.js";
export type * from "./types.js";

/** Starts Pith in a worker thread, which keeps Node alive only during a call. */
export function load(_browserOnly?: LoadOptions): Promise<Pith> {
  return connect(nodeThread(new URL("./node-worker.js", import.meta.url)));
}
