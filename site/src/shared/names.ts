import type { HidingOptions, Key } from "pith-summarizer";
import type { Engine } from "./engine.js";

export type Corrections = Required<Pick<HidingOptions, "hide" | "keep" | "groups">> & Pick<HidingOptions, "types">;

export const NO_CORRECTIONS: Corrections = { hide: [], keep: [], groups: [] };

/**
 * The key, and the user's corrections to what is hidden.
 *
 * What is on screen is made with a draft: a copy of the key, thrown away at each correction, so that a mistake leaves
 * no trace. When anything leaves the page the draft becomes the key, which therefore restores all that ever left.
 */
export class Names {
  /** Called when what is on screen was made with a draft that is gone. */
  onStale = () => {};
  /** Called when `exists` or `unsaved` may have changed. */
  onKey = () => {};
  readonly #engine: Engine;
  #corrections = NO_CORRECTIONS;
  #draft: Key | undefined;
  #held: string | undefined;
  #saved: string | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  get corrections(): Corrections {
    return this.#corrections;
  }

  /** Whether the user has chosen to leave anything readable. */
  get partial(): boolean {
    return this.#corrections.keep.length > 0 || this.#corrections.types !== undefined;
  }

  get exists(): boolean {
    return Boolean(this.#draft ?? this.#held);
  }

  /** Whether text has left the page that no saved key restores. */
  get unsaved(): boolean {
    return this.#held !== this.#saved;
  }

  /** The options for anything that is to be shown with names hidden. */
  async options(): Promise<HidingOptions> {
    return { key: await this.#key(), ...this.#corrections };
  }

  /** Starts a new draft, for other documents. */
  restart(corrections = this.#corrections): void {
    this.#corrections = corrections;
    this.#draft = undefined;
    this.onKey();
  }

  /** Starts a new draft for the documents on screen. */
  revise(corrections = this.#corrections): void {
    this.restart(corrections);
    this.onStale();
  }

  /** Must be called whenever text with placeholders leaves the page. */
  commit(): void {
    if (this.#draft) this.#held = JSON.stringify(this.#draft);
    this.onKey();
  }

  /** Returns the key's file. */
  save(): string {
    this.commit();
    this.#saved = this.#held;
    this.onKey();
    return this.#held ?? "";
  }

  async load(file: string): Promise<void> {
    const pith = await this.#engine();
    const key = pith.loadKey(file);
    await pith.restore("", key); // a damaged key fails only when it is used
    this.#held = this.#saved = JSON.stringify(key);
    this.revise();
  }

  async restore(text: string): Promise<string> {
    if (!this.exists) throw new Error("There is no key yet. Load the one that was saved when the names were hidden.");
    return (await this.#engine()).restore(text, await this.#key());
  }

  async #key(): Promise<Key> {
    const pith = await this.#engine();
    this.#draft ??= this.#held ? pith.loadKey(this.#held) : pith.newKey();
    this.onKey();
    return this.#draft;
  }
}
