// Runs the Go module inside a worker, of a browser or of Node.

import "./wasm_exec.js";
import type { ErrorCode } from "./error.js";
import { type Reply, type Request, WORKER } from "./protocol.js";

/** What wasm/bridge finds as `globalThis.pithHost`. It adds `receive`. */
interface Host {
  models: Record<string, Uint8Array> | undefined;
  send(id: number, kind: Reply["kind"], value: string | number): void;
  receive?(request: Request): void;
}

export interface Environment {
  /** Fetches one of the package's own files. */
  get(url: URL): Promise<Response>;
  post(reply: Reply): void;
}

// A module with one function, which makes a SIMD vector and counts its bits.
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11,
];

/** Starts the module, and returns the function that takes requests once it has said that it is ready. */
export function startEngine({ get, post }: Environment): (request: Request) => void {
  const fail = (code: ErrorCode, message: string) =>
    post({ id: WORKER, kind: "error", value: JSON.stringify({ code, message }) });
  const host: Host = { models: undefined, send: (id, kind, value) => post({ id, kind, value } as Reply) };

  async function fetched(url: URL): Promise<Response> {
    const response = await get(url);
    if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
    return response;
  }
  const bytes = async (url: URL) => new Uint8Array(await (await fetched(url)).arrayBuffer());

  async function run(): Promise<void> {
    // Bundlers find these files by this very spelling.
    const module = WebAssembly.validate(new Uint8Array(SIMD_PROBE))
      ? new URL("./pith.wasm", import.meta.url)
      : new URL("./pith-plain.wasm", import.meta.url);
    // Compiling as it downloads needs the right media type, which not every host sends.
    const typed = (response: Response) =>
      response.headers.get("Content-Type") === "application/wasm"
        ? response
        : new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
    const go = new Go();
    const [{ instance }, lexicon, scorer, entities] = await Promise.all([
      WebAssembly.instantiateStreaming(fetched(module).then(typed), go.importObject),
      bytes(new URL("./lexicon.txt", import.meta.url)),
      bytes(new URL("./scorer.safetensors", import.meta.url)),
      bytes(new URL("./entities.safetensors", import.meta.url)),
    ]);
    host.models = { lexicon, scorer, entities };
    Object.assign(globalThis, { pithHost: host });
    await go.run(instance);
  }

  run().then(
    () => fail("internal", "Pith ran out of memory. Try again with less text."),
    (error) =>
      fail(
        "load_failed",
        `Pith could not load its files (${error?.message}). Check that they are all served, and try again.`,
      ),
  );
  return (request) => host.receive?.(request);
}
