import { checkCallOptions } from "../arguments.js";
import { PithError } from "../error.js";
import type { Spawn, Thread } from "../protocol.js";
import { checkSize } from "./limits.js";
import type { Reply, Source } from "./protocol.js";
import type { Reading, ReadOptions } from "./types.js";

/** How long a worker waits for another file before it ends and frees its memory, in milliseconds. */
const IDLE = 5000;

/** Reads files in a worker. They take turns, so that many files need no more memory than the largest. */
export class Client {
  #turn: Promise<unknown> = Promise.resolve();
  #thread: Thread<Source> | undefined;
  #listener: { receive(reply: Reply): void; crash(cause: unknown): void } | undefined;
  #idle: ReturnType<typeof setTimeout> | undefined;

  async read(file: Blob, options: ReadOptions | undefined, spawn: Spawn<Source, Reply>): Promise<Reading> {
    checkCallOptions(options);
    if (typeof file?.arrayBuffer !== "function") {
      throw new PithError("invalid_input", 'The input must be a File, such as new File([bytes], "report.pdf").');
    }
    checkSize(file.size, "This file");
    const { signal, onProgress } = options ?? {};
    const { promise: cancelled, forget } = cancellation(signal);
    const result = this.#turn.then(async () => {
      const source = await Promise.race([cancelled, sourceOf(file)]);
      try {
        return await Promise.race([cancelled, this.#send(source, spawn, onProgress)]);
      } catch (error) {
        this.#stop(); // it may still be busy, or have failed to fetch a reader
        throw error;
      } finally {
        this.#rest();
      }
    });
    this.#turn = result.catch(() => {});
    return Promise.race([cancelled, result]).finally(forget);
  }

  #send(source: Source, spawn: Spawn<Source, Reply>, onProgress: ReadOptions["onProgress"]): Promise<Reading> {
    clearTimeout(this.#idle);
    return new Promise((resolve, reject) => {
      this.#listener = {
        receive(reply) {
          if (reply.kind === "result") return resolve(reply.reading);
          if (reply.kind === "error") return reject(new PithError(reply.code, reply.message));
          try {
            if (reply.kind === "progress") onProgress?.(reply.done); // pdf.js posts a greeting of its own
          } catch (error) {
            reject(error);
          }
        },
        crash(cause) {
          const message = "Pith's reader did not start, or ran out of memory. Check that its files are served here.";
          reject(new PithError("load_failed", message, { cause }));
        },
      };
      const thread: Thread<Source> =
        this.#thread ??
        spawn(
          (reply) => thread === this.#thread && this.#listener?.receive(reply),
          (cause) => thread === this.#thread && this.#listener?.crash(cause),
        );
      this.#thread = thread;
      thread.setBusy?.(true);
      thread.post(source);
    });
  }

  #rest(): void {
    this.#listener = undefined;
    this.#thread?.setBusy?.(false);
    this.#idle = setTimeout(() => this.#stop(), IDLE);
    this.#idle.unref?.();
  }

  #stop(): void {
    this.#thread?.terminate();
    this.#thread = undefined;
  }
}

/** A promise that rejects when the signal aborts. */
function cancellation(signal: AbortSignal | undefined): { promise: Promise<never>; forget(): void } {
  let abort = () => {};
  const promise = new Promise<never>((_, reject) => {
    abort = () => reject(new PithError("cancelled", "Reading was cancelled.", { cause: signal?.reason }));
  });
  if (signal?.aborted) abort();
  signal?.addEventListener("abort", abort);
  return { promise, forget: () => signal?.removeEventListener("abort", abort) };
}

async function sourceOf(file: Blob & { name?: string }): Promise<Source> {
  try {
    return { name: file.name ?? "", type: file.type, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch (cause) {
    const message = "This file could not be opened. It may be a folder, or have been moved or changed.";
    throw new PithError("invalid_input", message, { cause });
  }
}

/** A page as a file. The byte order mark overrules any encoding that the markup declares. */
export function pageFile(page: string | Document): Blob {
  const html = typeof page === "string" ? page : page?.documentElement?.outerHTML;
  if (typeof html !== "string") throw new PithError("invalid_input", "The input must be an HTML string or a Document.");
  return new Blob(["\ufeff", html.replace(/^\ufeff/, "")], { type: "text/html" });
}
