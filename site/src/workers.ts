// A worker made from a file obeys only the headers that it was served with, and a static host sends none. One made
// from a blob is bound by the page's content security policy, so each worker is a blob that imports its file.

import readerUrl from "pith-summarizer/read/worker?worker&url";
import engineUrl from "pith-summarizer/worker?worker&url";

function bound(file: string): () => Worker {
  const script = `import ${JSON.stringify(new URL(file, location.href))};`;
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return () => new Worker(url, { type: "module" });
}

export const engineWorker = bound(engineUrl);
export const readerWorker = bound(readerUrl);
