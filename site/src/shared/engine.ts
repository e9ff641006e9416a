import type { Pith } from "pith-summarizer";

export type Engine = () => Promise<Pith>;

/** Loads Pith once. After a failure, the next call tries again. */
export function lazyEngine(load: () => Promise<Pith>): Engine {
  let pith: Promise<Pith> | undefined;
  return () => {
    pith ??= load().catch((error) => {
      pith = undefined;
      throw error;
    });
    return pith;
  };
}
