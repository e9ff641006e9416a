import { checkCallOptions } from "../arguments.js";
import { type ErrorCode, PithError } from "../error.js";
import type { Spawn, Thread } from "../protocol.js";
import { checkSize } from "./limits.js";
import type { Reply, Source } from "./protocol.js";
import type { Reading, ReadOptions } from "./types.js";
import { Watchdog } from "./watchdog.js";

/** How long a worker waits for another file before it ends and frees its memory, in milliseconds. */
const IDLE = 5000;

/** After any other failure the worker may still be busy, or have failed to fetch a reader. */
const CLEAN_REFUSALS: ErrorCode[] = ["damaged", "encrypted", "not_text", "scanned", "unsupported_format"];

/** Reads files in a worker. They take turns, so that many files need no more memory than the largest. */
export class Client {
  #turn: Promise<unknown> = Promise.resolve();
  #thread: Thread<Source> | undefined;
  #listener: { watchdog: Watchdog; receive(reply: Reply): void; crash(cause: unknown): void } | undefined;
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
        if (!(error instanceof PithError && CLEAN_REFUSALS.includes(error.code))) this.#stop();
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
      const watchdog = new Watchdog(reject);
      this.#listener = {
        watchdog,
        receive(reply) {
          if (reply.kind === "result") return resolve(reply.reading);
          if (reply.kind === "error") return reject(new PithError(reply.code, reply.message));
          if (reply.kind !== "progress") return; // pdf.js posts a greeting of its own
          watchdog.feed(); // first when the reader has been fetched, which may take any time
          try {
            onProgress?.(reply.done);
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
          (cause) => {
            if (thread !== this.#thread) return;
            this.#stop(); // even between reads, or the next would wait on it for ever
            this.#listener?.crash(cause);
          },
        );
      this.#thread = thread;
      thread.setBusy?.(true);
      thread.post(source);
    });
  }

  #rest(): void {
    this.#listener?.watchdog.stop();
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
