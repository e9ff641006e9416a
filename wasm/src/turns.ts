import { cancellation } from "./error.js";

/** Runs pieces of work one after another. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();

  /** The signal ends the wait for a turn. Once `work` has begun, heeding it is up to `work`. */
  take<T>(signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) throw cancellation(signal);
      const abort = () => reject(cancellation(signal));
      signal?.addEventListener("abort", abort);
      this.#last = this.#last
        .then(() => {
          signal?.removeEventListener("abort", abort);
          if (!signal?.aborted) return work().then(resolve);
        })
        .catch(reject);
    });
  }
}
