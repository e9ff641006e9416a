import { type ResourceLimits, Worker } from "node:worker_threads";
import type { Spawn } from "./protocol.js";

export function nodeThread<Out, In>(file: URL, resourceLimits?: ResourceLimits): Spawn<Out, In> {
  return (receive, crash) => {
    // The parent's flags, such as --input-type, may not suit a worker file.
    const worker = new Worker(file, { execArgv: [], resourceLimits });
    worker.on("message", receive).on("messageerror", crash).on("error", crash).on("exit", crash);
    return {
      post: (request) => worker.postMessage(request),
      setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
      terminate: () => void worker.terminate(),
    };
  };
}
