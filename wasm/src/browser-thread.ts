import type { Spawn } from "./protocol.js";

export function browserThread<Out, In>(createWorker: () => Worker): Spawn<Out, In> {
  return (receive, crash) => {
    const worker = createWorker();
    worker.addEventListener("message", (event) => receive(event.data));
    worker.addEventListener("messageerror", crash);
    worker.addEventListener("error", (event) => {
      event.preventDefault(); // or it would be thrown again in the page, where no caller can catch it
      crash(event);
    });
    return { post: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
  };
}
