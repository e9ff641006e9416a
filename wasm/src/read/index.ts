import { browserThread } from "../browser-thread.js";
import { Client, pageFile } from "./client.js";
import type { Reading, ReadOptions } from "./types.js";

export { type ErrorCode, PithError } from "../error.js";
export type * from "./types.js";

const client = new Client();
const ownWorker = () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" });

/** Reads text, Markdown, HTML, PDF, DOCX, EPUB, mail or captions, in a worker. */
export function read(file: File | Blob, options?: ReadOptions): Promise<Reading> {
  return client.read(file, options, browserThread(options?.createWorker ?? ownWorker));
}

/** Reads the article in a page. A Document is left unchanged. */
export async function readHtml(page: string | Document, options?: ReadOptions): Promise<Reading> {
  return read(pageFile(page), options);
}
