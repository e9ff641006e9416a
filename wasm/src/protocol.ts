// The messages between the client and the worker, the same for every host.
// wasm/bridge is the other end.

import type { Document } from "./types.js";

export interface Call {
  method: "summarize" | "analyze" | "anonymize" | "restore";
  /** JSON. Go checks the options, so that every interface refuses the same ones. */
  options: string;
  documents?: Required<Document>[];
  /** UTF-16 units in the documents, by which Go can refuse them unread. */
  size?: number;
  /** In place of documents: the id of the request that analyzed them. */
  analysis?: number;
  progress?: boolean;
  /** JSON. The worker keeps no key, so none is lost with it. */
  key?: string;
}

/** What a successful call returns: its result, and its key as it now stands. */
export interface Answer<T> {
  result: T;
  key?: object;
}

/** "release" cancels the request with that id, and drops the analysis that it made. */
export type Request = { id: number } & (Call | { method: "release" });

/** The id of replies about the worker itself: it is ready, or it has failed. */
export const WORKER = 0;

/** Results and errors are JSON. */
export type Reply =
  { id: number; kind: "result" | "error"; value: string } | { id: number; kind: "progress"; value: number };

/** A running worker, as its host presents it. */
export interface Thread<Out = Request> {
  post(request: Out): void;
  /** Whether calls are waiting, for which the program must stay alive. */
  setBusy?(busy: boolean): void;
  terminate(): void;
}

export type Spawn<Out = Request, In = Reply> = (
  receive: (reply: In) => void,
  crash: (cause: unknown) => void,
) => Thread<Out>;
