import { cancellation, type ErrorCode, PithError } from "./error.js";
import { type Call, type Models, type Reply, type Spawn, type Start, type Thread, WORKER } from "./protocol.js";
import type { CallOptions } from "./types.js";

interface Pending {
  resolve(value: unknown): void;
  reject(error: unknown): void;
  onProgress?: CallOptions["onProgress"];
}

/** Calls to one worker, from its start to its end. */
export class Connection {
  /** Resolves when the worker has loaded, with its models. */
  readonly ready: Promise<Models>;
  readonly #start: Start;
  readonly #pending = new Map<number, Pending>();
  #thread: Thread | undefined;
  #retired = false;
  #lastId = WORKER;

  constructor(spawn: Spawn, start: Start) {
    this.#start = start;
    this.ready = new Promise((resolve, reject) => this.#pending.set(WORKER, { resolve, reject }));
    try {
      this.#thread = spawn(
        (reply) => this.#thread && this.#receive(reply),
        (cause) => this.#crash(cause),
      );
    } catch (cause) {
      this.#crash(cause); // as when the worker's file is of another origin
    }
  }

  /** Whether it takes new calls. */
  get isOpen(): boolean {
    return this.#thread !== undefined && !this.#retired;
  }

  get isReady(): boolean {
    return this.isOpen && !this.#pending.has(WORKER);
  }

  async call<T>(call: Call, { signal, onProgress }: CallOptions): Promise<T> {
    if (signal?.aborted) throw cancellation(signal);
    const id = ++this.#lastId;
    const abort = () => this.#abandon(id, cancellation(signal));
    signal?.addEventListener("abort", abort);
    try {
      return (await new Promise((resolve, reject) => {
        const post = () => this.#pending.has(id) && this.#thread?.post({ id, ...call, progress: Boolean(onProgress) });
        this.#pending.set(id, { resolve, reject, onProgress });
        this.#thread?.setBusy?.(true);
        this.ready.then(post).catch((error) => this.#abandon(id, error));
      })) as T;
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  /** Cancels a request, and frees what it made. */
  release(id: number): void {
    if (!this.#pending.has(WORKER)) this.#thread?.post({ id, method: "release" });
  }

  /** Ends the worker as soon as its calls are done. */
  retire(): void {
    this.#retired = true;
    this.#rest();
  }

  /** Ends the worker now, and rejects the calls in flight. */
  close(reason: PithError): void {
    this.#retired = true;
    for (const id of [...this.#pending.keys()]) this.#take(id)?.reject(reason);
    this.#rest();
  }

  #rest(): void {
    // Nothing waits for a worker whose loading every call has given up on.
    this.#thread?.setBusy?.(this.#pending.size > Number(this.#pending.has(WORKER)));
    if (!this.#retired || this.#pending.size > 0) return;
    this.#thread?.terminate();
    this.#thread = undefined;
  }

  #abandon(id: number, reason: unknown): void {
    this.#take(id)?.reject(reason);
    this.release(id);
  }

  #take(id: number): Pending | undefined {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    this.#rest();
    return pending;
  }

  #receive(reply: Reply): void {
    if (reply.kind === "listening") this.#thread?.post(this.#start);
    else if (reply.kind === "ready") this.#take(WORKER)?.resolve(reply.models);
    else if (reply.kind === "result") this.#take(reply.id)?.resolve(JSON.parse(reply.value));
    else if (reply.kind === "error") this.#fail(reply.id, JSON.parse(reply.value));
    else if (reply.kind === "progress") {
      try {
        this.#pending.get(reply.id)?.onProgress?.(reply.value);
      } catch (error) {
        this.#abandon(reply.id, error);
      }
    }
  }

  #fail(id: number, { code, message }: { code: ErrorCode; message: string }): void {
    // Some models are read only when they are first used. A new worker will fetch them again.
    if (code === "bad_model") this.retire();
    if (id === WORKER) this.close(new PithError(code, message));
    else this.#take(id)?.reject(new PithError(code, message));
  }

  #crash(cause: unknown): void {
    const [code, message] = this.#pending.has(WORKER)
      ? (["load_failed", "Pith's worker did not start. Check that its files are served from this origin."] as const)
      : (["internal", "Pith's worker stopped, perhaps out of memory. Try again, or with less text."] as const);
    this.close(new PithError(code, message, { cause }));
  }
}
