import { type ErrorCode, PithError } from "./error.js";
import { type Call, type Reply, type Spawn, type Thread, WORKER } from "./protocol.js";
import type { CallOptions } from "./types.js";

interface Pending {
  resolve(value: unknown): void;
  reject(error: unknown): void;
  onProgress?: CallOptions["onProgress"];
}

/** Calls to a worker, which is started afresh if it has crashed or been closed. */
export class Connection {
  readonly #spawn: Spawn;
  readonly #pending = new Map<number, Pending>();
  #thread: Thread | undefined;
  #started: Promise<unknown> | undefined;
  #lastId = WORKER;

  constructor(spawn: Spawn) {
    this.#spawn = spawn;
  }

  /** Resolves when the worker has loaded its module and its models. */
  start(): Promise<unknown> {
    this.#started ??= new Promise((resolve, reject) => {
      const thread = this.#spawn(
        (reply) => thread === this.#thread && this.#receive(reply),
        (cause) => thread === this.#thread && this.#crash(cause),
      );
      this.#thread = thread;
      this.#pending.set(WORKER, { resolve, reject });
    });
    return this.#started;
  }

  async call<T>(call: Call, { signal, onProgress }: CallOptions): Promise<T> {
    const cancelled = () => new PithError("cancelled", "The call was cancelled.", { cause: signal?.reason });
    if (signal?.aborted) throw cancelled();
    const id = ++this.#lastId;
    const abort = () => this.#abandon(id, cancelled());
    signal?.addEventListener("abort", abort);
    try {
      return (await new Promise((resolve, reject) => {
        const post = () => this.#pending.has(id) && this.#thread?.post({ id, ...call, progress: Boolean(onProgress) });
        this.start().then(post, (error) => this.#abandon(id, error));
        this.#pending.set(id, { resolve, reject, onProgress });
        this.#thread?.setBusy?.(true);
      })) as T;
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  /** Cancels a request, and frees what it made. */
  release(id: number): void {
    if (!this.#pending.has(WORKER)) this.#thread?.post({ id, method: "release" });
  }

  /** Ends the worker, and rejects the calls in flight. */
  close(reason: PithError): void {
    this.#thread?.terminate();
    this.#thread = this.#started = undefined;
    for (const id of [...this.#pending.keys()]) this.#take(id)?.reject(reason);
  }

  #abandon(id: number, reason: unknown): void {
    this.#take(id)?.reject(reason);
    this.release(id);
  }

  #take(id: number): Pending | undefined {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    this.#thread?.setBusy?.(this.#pending.size > 0);
    return pending;
  }

  #receive(reply: Reply): void {
    if (reply.kind === "progress") {
      try {
        this.#pending.get(reply.id)?.onProgress?.(reply.value);
      } catch (error) {
        this.#abandon(reply.id, error);
      }
    } else if (reply.kind === "result") {
      this.#take(reply.id)?.resolve(JSON.parse(reply.value));
    } else {
      const { code, message }: { code: ErrorCode; message: string } = JSON.parse(reply.value);
      if (reply.id === WORKER) this.close(new PithError(code, message));
      else this.#take(reply.id)?.reject(new PithError(code, message));
    }
  }

  #crash(cause: unknown): void {
    this.close(
      this.#pending.has(WORKER)
        ? new PithError(
            "load_failed",
            "Pith's worker did not start. Check that its files are served from this origin.",
            { cause },
          )
        : new PithError("internal", "Pith's worker stopped, perhaps out of memory. Try again, or with less text.", {
            cause,
          }),
    );
  }
}
