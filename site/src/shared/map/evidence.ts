import type { Source } from "pith-summarizer";
import { type Doc, placeOf } from "../documents.js";
import { button, fill, h } from "../dom.js";
import { settings } from "../settings.js";

export interface EvidenceEvents {
  /** Another sentence is on show. */
  turn(source: Source): void;
  /** The sentence has been clicked. */
  pick(source: Source): void;
}

/** Steps through the sentences behind a node or an edge. */
export class Evidence {
  readonly #events: EvidenceEvents;
  #shown: { docs: readonly Doc[]; sources: Source[]; at: number } | undefined;
  readonly #name = h("strong", { dir: "auto" });
  readonly #count = h("span", { className: "quiet" });
  readonly #steps = h(
    "span",
    { className: "steps" },
    button("‹", () => this.#step(-1), { className: "link", ariaLabel: "Previous sentence" }),
    button("›", () => this.#step(1), { className: "link", ariaLabel: "Next sentence" }),
  );
  readonly #sentence = h("button", { type: "button", className: "point", dir: "auto", title: "Show in the source" });
  readonly element = h(
    "section",
    { className: "evidence", ariaLabel: "Sentences", ariaLive: "polite" },
    h("div", { className: "row" }, this.#name, this.#count, this.#steps),
    this.#sentence,
  );

  constructor(events: EvidenceEvents) {
    this.#events = events;
    this.clear();
  }

  show(name: string, docs: readonly Doc[], sources: Source[]): void {
    this.#shown = { docs, sources, at: 0 };
    this.#name.textContent = name;
    this.#steps.hidden = sources.length < 2;
    this.#step(0);
  }

  clear(): void {
    this.#shown = undefined;
    this.#name.textContent = this.#sentence.textContent = "";
    this.#count.textContent = "Choose a name, a term or a link to see its sentences.";
    this.#steps.hidden = this.#sentence.hidden = true;
  }

  #step(by: number): void {
    if (!this.#shown) return;
    const { docs, sources } = this.#shown;
    this.#shown.at = (this.#shown.at + by + sources.length) % sources.length;
    const source = sources[this.#shown.at];
    if (!source) return;
    const place = placeOf(source, docs, settings.hideNames);
    // The sentence has the real names in it.
    const text = settings.hideNames
      ? "Show in the source"
      : docs[source.document]?.text.slice(source.start, source.end);
    this.#count.textContent = `${this.#shown.at + 1} of ${sources.length.toLocaleString("en")}`;
    fill(this.#sentence, [text, place && " ", place && h("span", { className: "place" }, place)]);
    this.#sentence.hidden = false;
    this.#sentence.onclick = () => this.#events.pick(source);
    this.#events.turn(source);
  }
}
