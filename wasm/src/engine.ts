// Runs a Go module inside a worker, of a browser or of Node.

import "./wasm_exec.js";
import type { ErrorCode } from "./error.js";
import { type Models, type Module, type Reply, type Request, type Start, WORKER } from "./protocol.js";

/** What wasm/bridge finds as `globalThis.pithHost`. */
interface Host {
  models: Models;
  /** Takes the function to which requests go. */
  ready(receive: (request: Request) => void): void;
  send(id: number, kind: "result" | "error" | "progress", value: string | number): void;
  later: Environment["later"];
}

export interface Environment {
  /** These two fetch the package's own files. */
  bytes(url: URL): Promise<Uint8Array<ArrayBuffer>>;
  instantiate(url: URL, imports: WebAssembly.Imports): Promise<WebAssembly.WebAssemblyInstantiatedSource>;
  post(reply: Reply, transfer?: ArrayBuffer[]): void;
  /** Calls back once the messages that are waiting have been taken. */
  later(callback: () => void): void;
}

// Bundlers find these files by this very spelling.
const LITE_MODELS = {
  lexicon: new URL("./lexicon.txt", import.meta.url),
  scorer: new URL("./scorer.safetensors", import.meta.url),
  entities: new URL("./entities.safetensors", import.meta.url),
};
const FILES: Record<Module, { simd: URL; plain: URL; models: Record<string, URL> }> = {
  lite: {
    simd: new URL("./pith.wasm", import.meta.url),
    plain: new URL("./pith-plain.wasm", import.meta.url),
    models: LITE_MODELS,
  },
  full: {
    simd: new URL("./full.wasm", import.meta.url),
    plain: new URL("./full-plain.wasm", import.meta.url),
    models: {
      ...LITE_MODELS,
      syntax: new URL("./syntax.safetensors", import.meta.url),
      writer: new URL("./writer.safetensors", import.meta.url),
    },
  },
};

// A module with one function, which makes a SIMD vector and counts its bits.
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11,
];

/** Returns the function that takes the client's messages. */
export function startEngine({ bytes, instantiate, post, later }: Environment): (request: Request) => void {
  const fail = (code: ErrorCode, message: string) =>
    post({ id: WORKER, kind: "error", value: JSON.stringify({ code, message }) });

  async function run({ module, models: given }: Start): Promise<void> {
    const files = FILES[module];
    const go = new Go();
    const [{ instance }, ...entries] = await Promise.all([
      instantiate(WebAssembly.validate(new Uint8Array(SIMD_PROBE)) ? files.simd : files.plain, go.importObject),
      ...Object.entries(files.models).map(async ([name, url]) => [name, given?.[name] ?? (await bytes(url))] as const),
    ]);
    const models = Object.fromEntries(entries);
    const host: Host = {
      models,
      ready(take) {
        receive = take;
        // Go has its copy, and the client can give these to the next worker.
        post(
          { kind: "ready", models },
          entries.map(([, { buffer }]) => buffer),
        );
      },
      send: (id, kind, value) => post({ id, kind, value } as Reply),
      later,
    };
    Object.assign(globalThis, { pithHost: host });
    await go.run(instance);
  }

  let receive = (start: Request) => {
    run(start as Start).then(
      () => fail("internal", "Pith ran out of memory. Try again with less text."),
      (error) =>
        fail(
          "load_failed",
          `Pith could not load its files (${error?.message}). Check that they are all served, and try again.`,
        ),
    );
  };
  post({ kind: "listening" });
  return (request) => receive(request);
}
