import type { CallOptions } from "pith-summarizer";
import { button, h } from "./dom.js";

export interface Job {
  signal: AbortSignal;
  /** Names the next part of the work, and returns the options that report on it. */
  stage(label: string): Required<CallOptions>;
}

/** Work quicker than this many milliseconds shows no progress bar. */
const PATIENCE = 200;

/** Runs one job at a time, with its progress, a way to cancel it, and its failure. */
export class Activity {
  /** Where failures appear. */
  readonly alert = h("p", { className: "alert", role: "alert" });
  readonly #label = h("span", { role: "status" });
  readonly #progress = h("progress", { ariaLabel: "Progress", hidden: true });
  readonly #cancel = button("Cancel", () => this.#cancelled(), { hidden: true });
  /** Floats over the page. */
  readonly toast = h("div", { className: "toast" }, this.#label, this.#progress, this.#cancel);
  #running: AbortController | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    addEventListener("keydown", (event) => event.key === "Escape" && this.#running && this.#cancelled());
  }

  /** Runs a job in place of the one before. */
  async run(work: (job: Job) => Promise<void>): Promise<void> {
    this.stop();
    const running = new AbortController();
    const { signal } = running;
    this.#running = running;
    let label = "Working…";
    this.#progress.removeAttribute("value");
    this.#timer = setTimeout(() => this.#show(label, true), PATIENCE);
    const stage = (next: string) => {
      signal.throwIfAborted();
      label = next;
      this.#progress.removeAttribute("value");
      if (!this.#progress.hidden) this.#label.textContent = label;
      return {
        signal,
        onProgress: (done: number) => signal.aborted || this.#progress.setAttribute("value", `${done}`),
      };
    };
    try {
      await work({ signal, stage });
    } catch (error) {
      if (!signal.aborted) this.alert.textContent = (error as Error).message;
    }
    if (this.#running !== running) return;
    this.#running = undefined;
    this.#show("", false);
  }

  /** Abandons the job, and forgets the last failure. */
  stop(): void {
    this.#running?.abort();
    this.#running = undefined;
    this.alert.textContent = "";
    this.#show("", false);
  }

  /** Says that a short action has worked, or why it has not. It leaves the job running. */
  async confirm(action: () => unknown, message?: string): Promise<void> {
    try {
      await action();
      if (message) this.#say(message);
    } catch (error) {
      this.#say((error as Error).message, 10_000);
    }
  }

  #say(message: string, milliseconds = 3000): void {
    if (this.#running) {
      this.#label.textContent = message;
      return;
    }
    this.#show(message, false);
    this.#timer = setTimeout(() => this.#show("", false), milliseconds);
  }

  #cancelled(): void {
    this.stop();
    this.#say("Cancelled.");
  }

  #show(label: string, busy: boolean): void {
    clearTimeout(this.#timer);
    this.#label.textContent = label;
    this.#progress.hidden = this.#cancel.hidden = !busy;
  }
}
