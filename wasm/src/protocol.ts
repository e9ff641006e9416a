// The messages between the client and the worker, the same for every host.
// wasm/bridge is the other end.

import type { Document } from "./types.js";

/** The lite module lacks rewriting and the concept map. */
export type Module = "lite" | "full";

/** The trained files, by name. */
export type Models = Record<string, Uint8Array<ArrayBuffer>>;

/** The first message to a worker, once it is listening. It fetches the models that it is not given. */
export interface Start {
  method: "start";
  module: Module;
  models?: Models;
}

export interface Text {
  documents: Required<Document>[];
  /** UTF-16 units in the documents, by which Go can refuse them unread. */
  size: number;
}

export interface Call extends Partial<Text> {
  method: "summarize" | "concepts" | "analyze" | "anonymize" | "restore";
  /** JSON. Go checks the options, so that every interface refuses the same ones. */
  options: string;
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
export type Request = Start | ({ id: number } & (Call | { method: "release" }));

/** The id of an error that ends the worker itself. */
export const WORKER = 0;

/** Results and errors are JSON. */
export type Reply =
  | { kind: "listening" }
  | { kind: "ready"; models: Models }
  | { id: number; kind: "result" | "error"; value: string }
  | { id: number; kind: "progress"; value: number };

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
