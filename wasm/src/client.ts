import { documentsOf, splitOptions, textOf } from "./arguments.js";
import { Connection } from "./connection.js";
import { PithError } from "./error.js";
import { Key } from "./key.js";
import type { Answer, Call, Spawn } from "./protocol.js";
import type { Analysis, CallOptions, Pith, Summary } from "./types.js";

/** Starts a worker, and returns the API over it. */
export async function connect(spawn: Spawn): Promise<Pith> {
  const connection = new Connection(spawn);
  await connection.start();
  const forgotten = new FinalizationRegistry<number>((id) => connection.release(id));

  function call<T>(request: Omit<Call, "options">, options: CallOptions | undefined): Promise<T> {
    const { local, key, json } = splitOptions(options, request.method);
    const send = (key?: string) => connection.call<Answer<T>>({ ...request, options: json, key }, local);
    return key ? Key.use(key, send) : send().then((answer) => answer.result);
  }

  function analysisOf(id: number): Analysis {
    const handle = { id }; // lives as long as either method does
    forgotten.register(handle, id);
    return {
      summarize: async (options) => call<Summary>({ method: "summarize", analysis: handle.id }, options),
      dispose: () => queueMicrotask(() => connection.release(handle.id)),
    };
  }

  return {
    summarize: async (input, options) => call({ method: "summarize", ...documentsOf(input) }, options),
    analyze: async (input, options) => analysisOf(await call({ method: "analyze", ...documentsOf(input) }, options)),
    anonymize: async (text, options) => call({ method: "anonymize", ...textOf(text) }, options),
    restore: async (text, key) => call({ method: "restore", ...textOf(text) }, { key: key ?? false } as CallOptions),
    newKey: () => new Key(),
    loadKey: (json) => new Key(json ?? ""),
    dispose: () => connection.close(new PithError("cancelled", "Pith was disposed of during the call.")),
  };
}
