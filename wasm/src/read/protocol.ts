// The messages between `read` and its worker, which reads one file at a time.

import type { ErrorCode } from "../error.js";
import type { Reading } from "./types.js";

export interface Source {
  name: string;
  /** The media type, or "". */
  type: string;
  bytes: Uint8Array;
}

export type Reply =
  | { kind: "progress"; done: number }
  | { kind: "result"; reading: Reading }
  | { kind: "error"; code: ErrorCode; message: string };

/** What each module in formats/ exports as `read`. */
export type Reader = (source: Source, progress: (done: number) => void) => Promise<Partial<Reading>>;
