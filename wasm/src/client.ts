import { documentsOf, splitOptions } from "./arguments.js";
import { Connection } from "./connection.js";
import { PithError } from "./error.js";
import type { Call, Spawn } from "./protocol.js";
import type { Analysis, CallOptions, Pith, Summary } from "./types.js";

/** Starts a worker, and returns the API over it. */
export async function connect(spawn: Spawn): Promise<Pith> {
  const connection = new Connection(spawn);
  await connection.start();
  const forgotten = new FinalizationRegistry<number>((id) => connection.release(id));

  function call<T>(request: Omit<Call, "options">, options: CallOptions | undefined): Promise<T> {
    const [local, json] = splitOptions(options);
    return connection.call({ ...request, options: json }, local);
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
    dispose: () => connection.close(new PithError("cancelled", "Pith was disposed of during the call.")),
  };
}
