import { PithError } from "./error.js";
import type { Answer } from "./protocol.js";
import { Turns } from "./turns.js";

const EMPTY = { format: "pith-key", version: 1, entities: [], reserved: [], texts: {} };

/**
 * Maps placeholders to the real names, so keep it as private as the text.
 * `JSON.stringify` saves it; logging it shows nothing.
 */
export class Key {
  #json = "";
  readonly #turns = new Turns();

  /** Checks only that this is a key at all. Go judges the rest when it is used. */
  constructor(saved: string | object = EMPTY) {
    let format: unknown;
    try {
      this.#json = typeof saved === "string" ? saved.replace(/^\ufeff/, "") : JSON.stringify(saved);
      format = JSON.parse(this.#json).format;
    } catch {
      // The parser's message would quote the file.
    }
    if (format !== EMPTY.format) {
      throw new PithError("invalid_key", "This is not a whole Pith key. Use the file that anonymizing wrote.");
    }
  }

  toJSON(): object {
    return JSON.parse(this.#json);
  }

  /** Lends the key to a call. Calls take turns, or one would undo what another had added. */
  static use<T>(key: Key, signal: AbortSignal | undefined, send: (json: string) => Promise<Answer<T>>): Promise<T> {
    return key.#turns.take(signal, async () => {
      const answer = await send(key.#json);
      key.#json = JSON.stringify(answer.key);
      return answer.result;
    });
  }
}
