import { documentsOf, splitOptions, textOf } from "./arguments.js";
import type { Connection } from "./connection.js";
import { cancellation } from "./error.js";
import { HeldAnalysis } from "./held-analysis.js";
import { Key } from "./key.js";
import type { Answer, Call, Spawn, Text } from "./protocol.js";
import type { Analysis, CallOptions, Input, Pith } from "./types.js";
import { Workers } from "./workers.js";

const forgotten = new FinalizationRegistry<HeldAnalysis>((held) => held.dispose());

/** Starts a worker, and returns the API over it. */
export async function connect(spawn: Spawn): Promise<Pith> {
  let workers = new Workers(spawn);
  await workers.for("lite").ready;

  function prepare(method: Call["method"], options: CallOptions | undefined) {
    const { module, ...parts } = splitOptions(options, method);
    if (parts.local.signal?.aborted) throw cancellation(parts.local.signal);
    const own = workers; // so that disposing ends the call even while it waits for its turn
    return { ...parts, choose: (): Connection => own.for(module) };
  }

  function call<T>(method: Call["method"], subject: Text | HeldAnalysis, options: CallOptions | undefined): Promise<T> {
    const { local, key, json, choose } = prepare(method, options);
    const send = (key?: string): Promise<Answer<T>> =>
      subject instanceof HeldAnalysis
        ? subject.call(choose, { method, options: json, key }, local)
        : choose().call({ method, ...subject, options: json, key }, local);
    return key ? Key.use(key, local.signal, send) : send().then((answer) => answer.result);
  }

  async function analyze(input: Input, options: CallOptions | undefined): Promise<Analysis> {
    const held = new HeldAnalysis(documentsOf(input));
    const { local, json, choose } = prepare("analyze", options);
    await held.score(choose, local, json);
    const handle = { held }; // lives as long as any of the methods does
    forgotten.register(handle, held);
    return {
      summarize: (options) => handle.held.use(() => call("summarize", held, options)),
      concepts: (options) => handle.held.use(() => call("concepts", held, options)),
      dispose: () => handle.held.dispose(),
    };
  }

  return {
    summarize: async (input, options) => call("summarize", documentsOf(input), options),
    concepts: async (input, options) => call("concepts", documentsOf(input), options),
    analyze,
    anonymize: async (text, options) => call("anonymize", textOf(text), options),
    restore: async (text, key) => call("restore", textOf(text), { key: key ?? false } as CallOptions),
    newKey: () => new Key(),
    loadKey: (json) => new Key(json ?? ""),
    dispose() {
      workers.close();
      workers = new Workers(spawn);
    },
  };
}
