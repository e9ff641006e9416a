import type { CreateMonitor } from "./types.js";

export class Monitor extends EventTarget implements CreateMonitor {
  ondownloadprogress: CreateMonitor["ondownloadprogress"] = null;

  constructor() {
    super();
    this.addEventListener("downloadprogress", (event) => this.ondownloadprogress?.(event as ProgressEvent));
  }
}

/** Fires the event in a task of its own, and waits one more, so that a listener can still abort. */
export async function report(monitor: Monitor, loaded: number, signal: AbortSignal | undefined): Promise<void> {
  const nextTask = () => new Promise((resolve) => setTimeout(resolve));
  await nextTask();
  signal?.throwIfAborted();
  const progress = { loaded, total: 1, lengthComputable: true };
  monitor.dispatchEvent(
    globalThis.ProgressEvent
      ? new ProgressEvent("downloadprogress", progress)
      : Object.assign(new Event("downloadprogress"), progress),
  );
  await nextTask();
}
