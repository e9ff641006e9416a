import type { Connection } from "./connection.js";
import { PithError } from "./error.js";
import type { Answer, Call, Text } from "./protocol.js";
import { Turns } from "./turns.js";
import type { CallOptions } from "./types.js";

/** An analysis in a worker. It keeps its text, to score it again when that worker has gone or another takes over. */
export class HeldAnalysis {
  readonly #scoring = new Turns();
  #text: Text | undefined;
  #home: { connection: Connection; id: number } | undefined;
  #users = 0;
  #disposed = false;

  constructor(text: Text) {
    this.#text = text;
  }

  /** Scores the text in the worker that `choose` gives, unless that has been done. */
  score(choose: () => Connection, options: CallOptions, json = "{}"): Promise<void> {
    return this.#scoring.take(options.signal, async () => {
      const connection = choose();
      if (this.#home?.connection === connection) return;
      const answer = await connection.call<Answer<number>>(
        { method: "analyze", ...this.#text, options: json },
        options,
      );
      this.#release();
      this.#home = { connection, id: answer.result };
    });
  }

  async call<T>(choose: () => Connection, call: Call, { signal, onProgress }: CallOptions): Promise<T> {
    const part = (from: number, to: number) => ({
      signal,
      onProgress: onProgress && ((done: number) => onProgress(from + done * (to - from))),
    });
    let scored = 0; // the share of the progress that went on scoring again
    while (this.#home?.connection !== choose()) {
      scored = call.method === "concepts" ? 0.5 : 1;
      await this.score(choose, part(0, scored));
    }
    return this.#home.connection.call({ ...call, analysis: this.#home.id }, part(scored, 1));
  }

  /** Keeps the analysis for as long as `work` takes, even if it is disposed of meanwhile. */
  async use<T>(work: () => Promise<T>): Promise<T> {
    if (this.#disposed) throw new PithError("disposed", "This analysis is gone. Call analyze again.");
    this.#users++;
    try {
      return await work();
    } finally {
      this.#users--;
      if (this.#disposed) this.dispose();
    }
  }

  dispose(): void {
    this.#disposed = true;
    if (this.#users > 0) return;
    this.#release();
    this.#text = this.#home = undefined;
  }

  #release(): void {
    this.#home?.connection.release(this.#home.id);
  }
}
