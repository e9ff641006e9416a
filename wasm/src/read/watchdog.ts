import { PithError } from "../error.js";

const PATIENCE_SECONDS = 60;

/**
 * Ends a read that has stalled. pdf.js, mammoth and parse5 each have inputs that they would take hours over, and
 * nothing inside the worker can interrupt them.
 */
export class Watchdog {
  readonly #fail: (error: PithError) => void;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(fail: (error: PithError) => void) {
    this.#fail = fail;
  }

  /** Starts the wait anew. It counts ticks and not the clock, which also runs while a device sleeps. */
  feed(): void {
    this.stop();
    let seconds = 0;
    this.#timer = setInterval(() => {
      if (++seconds < PATIENCE_SECONDS) return;
      const message = `Reading this file went over the limit of ${PATIENCE_SECONDS} seconds without progress. Split it up, or save it as text.`;
      this.#fail(new PithError("too_large", message));
    }, 1000);
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
