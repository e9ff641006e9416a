import { Connection } from "./connection.js";
import { PithError } from "./error.js";
import type { Models, Module, Spawn } from "./protocol.js";

const disposal = () => new PithError("cancelled", "Pith was disposed of during the call.");

/**
 * Chooses the worker for each call, and replaces one that has failed. The first runs the lite module. When a call needs
 * more, a second is started with the full module, and takes over once it has loaded.
 */
export class Workers {
  readonly #spawn: Spawn;
  readonly #current: Partial<Record<Module, Connection>> = {};
  /** Those of the lite module, which no later worker need fetch. */
  #models: Models | undefined;
  #closed = false;

  constructor(spawn: Spawn) {
    this.#spawn = spawn;
  }

  /** A worker that can do all that `module` can. Call it at once: it may have retired by the next task. */
  for(module: Module): Connection {
    if (this.#closed) throw disposal();
    const connection = this.#current[this.#current.full?.isReady ? "full" : module];
    return connection?.isOpen ? connection : this.#start(module);
  }

  /** Ends the workers for good, and rejects the calls in flight. */
  close(): void {
    this.#closed = true;
    for (const connection of Object.values(this.#current)) connection.close(disposal());
  }

  #start(module: Module): Connection {
    const connection = new Connection(this.#spawn, { method: "start", module, models: this.#models });
    this.#current[module] = connection;
    connection.ready.then(
      (models) => {
        if (module === "lite") this.#models ??= models;
        else this.#current.lite?.retire();
      },
      () => {}, // its calls are told
    );
    return connection;
  }
}
