import type { Spawn } from "./protocol.js";

export function browserThread<Out, In>(createWorker: () => Worker): Spawn<Out, In> {
  return (receive, crash) => {
    const worker = createWorker();
    worker.addEventListener("message", (event) => receive(event.data));
    worker.addEventListener("error", crash);
    return { post: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
  };
}
