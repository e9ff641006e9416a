import type { CallOptions, Notice } from "../types.js";

export type { Notice };

/** A file's content. It can be given to `summarize` as one of the documents. */
export interface Reading {
  /** The document's own title, or else the file's name without its extension. */
  title: string;
  /** Markdown. */
  text: string;
  /** Where each page starts in `text`, in UTF-16 units. Empty for a format without pages. */
  pages: number[];
  /** What was left out. */
  notices: Notice[];
}

export interface ReadOptions extends CallOptions {
  /** In a browser, starts the worker in Pith's place. It must run "pith-summarizer/read/worker" as a module. */
  createWorker?: () => Worker;
}
