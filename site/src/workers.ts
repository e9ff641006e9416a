// A worker made from a file obeys only the content security policy in that file's headers, and a static host sends
// none. The service worker adds one. Until it is in control, a worker is a blob that imports the file, since a blob is
// bound by the page's policy. Blobs will not do after that: Firefox gives their imports no service worker.

import readerUrl from "pith-summarizer/read/worker?worker&url";
import engineUrl from "pith-summarizer/worker?worker&url";

function bound(file: string): () => Worker {
  const script = `import ${JSON.stringify(new URL(file, location.href))};`;
  const blob = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return () => new Worker(navigator.serviceWorker?.controller ? file : blob, { type: "module" });
}

export const engineWorker = bound(engineUrl);
export const readerWorker = bound(readerUrl);
