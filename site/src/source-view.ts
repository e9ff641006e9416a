import type { Sentence, Source } from "pith-summarizer";
import type { Doc } from "./shared/documents.js";
import { checkbox, fill, h } from "./shared/dom.js";
import { changeSettings, settings } from "./shared/settings.js";
import { TextView } from "./text-view.js";

/** The share of the sentences that each shade is above. Ranks show more than scores, of which most are near 0. */
const SHADES = [0.4, 0.65, 0.82, 0.93];

/** The documents, with some sentences marked, and every sentence shaded by its salience if that is known. */
export class SourceView {
  #docs: readonly Doc[] = [];
  #marked: readonly Source[] = [];
  #sentences: readonly Sentence[] = [];
  #starts = new Set<number>();
  #thresholds: number[] = [];
  readonly #text = new TextView<Sentence>("Source", (sentence, content) => this.#sentence(sentence, content));
  readonly #choice = h("select", { ariaLabel: "Document", onchange: () => this.#turnTo(this.#choice.selectedIndex) });
  readonly #heat = checkbox("Heat map", settings.heatMap, (heatMap) => {
    changeSettings({ heatMap });
    this.element.classList.toggle("heat", heatMap);
  });
  readonly element = h(
    "div",
    { className: "card stack pane", hidden: true },
    h("div", { className: "head" }, h("h2", {}, "Source"), this.#heat.element),
    this.#choice,
    h("p", { className: "quiet legend" }, "Minor", h("span"), "Central"),
    this.#text.element,
  );

  show(docs: readonly Doc[], marked: readonly Source[], sentences?: readonly Sentence[]): void {
    this.#marked = marked;
    this.#sentences = sentences ?? marked.map((source) => ({ ...source, score: 0 })).sort((a, b) => a.start - b.start);
    const scores = new Float64Array(this.#sentences.map(({ score }) => score)).sort();
    this.#thresholds = SHADES.map((share) => scores[Math.floor(share * (scores.length - 1))] ?? 0);
    this.#heat.element.hidden = !sentences;
    this.element.classList.toggle("heat", settings.heatMap && sentences !== undefined);
    this.element.hidden = false;
    if (docs === this.#docs) {
      this.#draw();
      return;
    }
    this.#docs = docs;
    this.#choice.hidden = docs.length < 2;
    fill(
      this.#choice,
      docs.map((doc) => h("option", {}, doc.name)),
    );
    this.#turnTo(0);
  }

  clear(): void {
    this.#docs = this.#marked = this.#sentences = [];
    this.#choice.replaceChildren();
    this.#text.show("", []);
    this.element.hidden = true;
  }

  /** Turns to a sentence. "seek" leaves the page where it is, and "reveal" may scroll that too. */
  goTo({ document, start }: Source, manner: "seek" | "reveal"): void {
    if (document !== this.#choice.selectedIndex) this.#turnTo(document);
    this.#text[manner](start);
  }

  #turnTo(document: number): void {
    this.#choice.selectedIndex = document;
    this.#draw();
    this.#text.element.scrollTop = 0;
  }

  #draw(): void {
    const shown = this.#choice.selectedIndex;
    const isShown = ({ document }: Source) => document === shown;
    this.#starts = new Set(this.#marked.filter(isShown).map(({ start }) => start));
    this.#text.show(this.#docs[shown]?.text ?? "", this.#sentences.filter(isShown));
  }

  #sentence({ start, score }: Sentence, content: string): HTMLElement {
    const element = h(this.#starts.has(start) ? "mark" : "span", {}, content);
    element.dataset.heat = String(this.#thresholds.filter((threshold) => score > threshold).length);
    return element;
  }
}
