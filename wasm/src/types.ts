import type { Key } from "./key.js";

export type { Key };

/** Plain text or Markdown. */
export interface Document {
  title?: string;
  text: string;
}

/** One text, or several documents that make one summary. */
export type Input = string | readonly Document[];

export interface LoadOptions {
  /** In a browser, starts the worker in Pith's place. It must run "pith-summarizer/worker" as a module. */
  createWorker?: () => Worker;
}

export interface CallOptions {
  /** Aborting rejects the call with a `PithError` whose code is "cancelled". */
  signal?: AbortSignal;
  /** Told the share of the work done, from 0 to 1. */
  onProgress?: (done: number) => void;
}

/**
 * "extract" quotes whole sentences, "concise" drops their optional parts, "headline" is one line, and "abstract"
 * rewrites and fuses them. All but the first download more on first use.
 */
export type Style = "extract" | "concise" | "headline" | "abstract";

/** Give at most one of `length`, `sentences` and `words`. With none, the model picks the length. */
export interface SummarizeOptions extends CallOptions {
  /** About half or twice the model's length. */
  length?: "short" | "long";
  /** Exactly this many. Asking for one more keeps those already chosen. */
  sentences?: number;
  /** As near this many as whole sentences allow, and never more, unless no sentence fits. */
  words?: number;
  /** Focus on a question or keywords. If nothing matches, a notice with the code "no_match" says so. */
  query?: string;
  /** A headline takes no length but `words`, which is 12 unless given. */
  style?: Style;
  /** Replaces the names and identifiers in every field of the summary. */
  anonymize?: boolean | HidingOptions;
}

export type EntityType =
  | "Person"
  | "Organization"
  | "Location"
  | "Country"
  | "Date"
  | "Group"
  | "Name"
  | "Age"
  | "Amount"
  | "Address"
  | "Email"
  | "Phone"
  | "Url"
  | "Ip"
  | "Card"
  | "Account"
  | "Id"
  | "Secret";

/** What to hide. With none of these, every type is hidden. */
export interface HidingOptions {
  /** Keeps its numbering and is extended. Without one, the result cannot be restored. */
  key?: Key;
  /** Hide only these. "people" is all but Date, Amount, Country and Organization. */
  types?: "people" | readonly (EntityType | "people")[];
  /** Terms to hide as well, matched as whole words in any case. */
  hide?: readonly string[];
  /** Terms to leave readable. */
  keep?: readonly string[];
  /** The names in a group share a placeholder. A group of one parts that name from the entity it would have joined. */
  groups?: readonly (readonly string[])[];
}

export interface AnonymizeOptions extends HidingOptions, CallOptions {}

/** One hidden mention. Its offsets are into the input. */
export interface Entity {
  start: number;
  end: number;
  type: EntityType;
  placeholder: string;
  /** That it is an entity at all, from 0 to 1. */
  confidence: number;
}

export interface Anonymized {
  text: string;
  entities: Entity[];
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
  /** The sentence that it quotes, or those that it is made from, then the others that say the same. */
  sources: Source[];
  /** Set on a point of an abstract that stands in its concise form. */
  fallback?: true;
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

export interface ConceptOptions extends CallOptions {
  /** At most this many, up to 100. The default is about 15. */
  nodes?: number;
  /** Replaces the names and identifiers in every label. */
  anonymize?: boolean | HidingOptions;
}

/** All the mentions of one person, organization, place, other name or key phrase. */
export interface ConceptNode {
  /** Its index among the nodes. */
  id: number;
  label: string;
  kind: "person" | "organization" | "place" | "name" | "term";
  /** From 0 to 1. */
  salience: number;
  /** Nodes that belong together share one. They are numbered from 0. */
  topic: number;
  /** Up to 20 of the sentences that mention it. */
  sources: Source[];
}

/** A relation between two nodes, which reads: from, label, to. */
export interface ConceptEdge {
  from: number;
  to: number;
  label: string;
  /** False if the two only occur together, and so have no direction. */
  stated: boolean;
  /** From 0 to 1. */
  weight: number;
  /** Up to 20 of the sentences that it comes from. */
  sources: Source[];
}

export interface ConceptMap {
  nodes: ConceptNode[];
  edges: ConceptEdge[];
  notices: Notice[];
}

/** Scored text, from which summaries of any length come at once. */
export interface Analysis {
  summarize(options?: SummarizeOptions): Promise<Summary>;
  concepts(options?: ConceptOptions): Promise<ConceptMap>;
  /** Frees its memory in the worker. */
  dispose(): void;
}

export interface Pith {
  summarize(input: Input, options?: SummarizeOptions): Promise<Summary>;
  /** Downloads more on first use. */
  concepts(input: Input, options?: ConceptOptions): Promise<ConceptMap>;
  analyze(input: Input, options?: CallOptions): Promise<Analysis>;
  anonymize(text: string, options?: AnonymizeOptions): Promise<Anonymized>;
  /** Untouched text comes back exactly. In edited text each placeholder becomes its entity's fullest name. */
  restore(text: string, key: Key): Promise<string>;
  newKey(): Key;
  /** Reads what `JSON.stringify(key)` gave, parsed or not. */
  loadKey(json: string | object): Key;
  /** Ends the worker and frees its memory. A later call starts a new one. */
  dispose(): void;
}
