import type { Analysis } from "pith-summarizer";
import type { Job } from "./activity.js";
import type { Doc } from "./documents.js";
import type { Engine } from "./engine.js";

/** Holds the analysis that the summary and the map share. */
export class Scorer {
  readonly #engine: Engine;
  #last: { docs: readonly Doc[]; analysis: Analysis } | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Scores docs, unless they are the very ones that it scored last. */
  async analysisOf(docs: readonly Doc[], job: Job): Promise<Analysis> {
    if (docs === this.#last?.docs) return this.#last.analysis;
    this.clear();
    job.stage("Loading Pith…");
    const pith = await this.#engine();
    const analysis = await pith.analyze(docs, job.stage("Finding the main points…"));
    this.#last = { docs, analysis };
    return analysis;
  }

  clear(): void {
    this.#last?.analysis.dispose();
    this.#last = undefined;
  }
}
