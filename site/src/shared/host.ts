import type { Source } from "pith-summarizer";
import type { Activity } from "./activity.js";
import type { Names } from "./names.js";
import type { Scorer } from "./scorer.js";

/** What the site or the extension gives each of its panels. */
export interface Host {
  scorer: Scorer;
  activity: Activity;
  names: Names;
  /** Told that the user wants to see a sentence in its source. */
  onPick(source: Source): void;
}
