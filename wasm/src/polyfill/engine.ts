// The one worker that all summarizers share. It ends with the last of them.

import type { Pith } from "../types.js";

export class Engine {
  /** Set by the entry point, for its host. */
  static load: () => Promise<Pith>;
  static #shared: Promise<Pith> | undefined;
  static #users = 0;

  readonly pith: Promise<Pith>;
  #released = false;

  constructor() {
    Engine.#users++;
    Engine.#shared ??= Engine.load();
    this.pith = Engine.#shared;
    this.pith.catch(() => {}); // whoever awaits it is told
  }

  release(): void {
    if (this.#released) return;
    this.#released = true;
    if (--Engine.#users > 0) return;
    Engine.#shared = undefined;
    this.pith.then((pith) => pith.dispose()).catch(() => {});
  }
}
