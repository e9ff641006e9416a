/** Plain text or Markdown. */
export interface Document {
  title?: string;
  text: string;
}

/** One text, or several documents that make one summary. */
export type Input = string | readonly Document[];

export interface CallOptions {
  /** Aborting rejects the call with a `PithError` whose code is "cancelled". */
  signal?: AbortSignal;
  /** Told the share of the work done, from 0 to 1. */
  onProgress?: (done: number) => void;
}

/** Give at most one of `length`, `sentences` and `words`. With none, the model picks the length. */
export interface SummarizeOptions extends CallOptions {
  /** About half or twice the model's length. */
  length?: "short" | "long";
  /** Exactly this many. Asking for one more keeps those already chosen. */
  sentences?: number;
  /** As near this many as whole sentences allow, and never more, unless no sentence fits. */
  words?: number;
  style?: "extract";
}

/** A range of one document's text, in UTF-16 units, as `slice` takes them. */
export interface Source {
  document: number;
  start: number;
  end: number;
}

export interface Point {
  text: string;
  /** The heading of its section, or "". */
  heading: string;
  /** Who says it in a transcript, or "". */
  speaker: string;
  /** The sentence quoted, then the others that say the same. */
  sources: Source[];
}

export interface Sentence extends Source {
  /** Salience, from 0 to 1. */
  score: number;
}

export interface Notice {
  code: string;
  message: string;
}

export interface Summary {
  /** One point a line. */
  summary: string;
  points: Point[];
  /** Every sentence of running text, in order. */
  sentences: Sentence[];
  notices: Notice[];
}

/** Scored text, from which summaries of any length come at once. */
export interface Analysis {
  summarize(options?: SummarizeOptions): Promise<Summary>;
  /** Frees its memory in the worker. */
  dispose(): void;
}

export interface Pith {
  summarize(input: Input, options?: SummarizeOptions): Promise<Summary>;
  analyze(input: Input, options?: CallOptions): Promise<Analysis>;
  /** Ends the worker and frees its memory. A later call starts a new one. */
  dispose(): void;
}
