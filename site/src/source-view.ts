import type { Sentence, Summary } from "pith-summarizer";
import type { Doc } from "./shared/documents.js";
import { checkbox, fill, h } from "./shared/dom.js";
import { changeSettings, settings } from "./shared/settings.js";
import { TextView } from "./text-view.js";

/** The share of the sentences that each shade is above. Ranks show more than scores, of which most are near 0. */
const SHADES = [0.4, 0.65, 0.82, 0.93];

/** The documents, with the summary's sentences marked and every sentence shaded by its salience. */
export class SourceView {
  #docs: readonly Doc[] = [];
  #summary: Summary | undefined;
  #quoted = new Set<number>();
  #thresholds: number[] = [];
  readonly #text = new TextView<Sentence>("Source", (sentence, content) => this.#sentence(sentence, content));
  readonly #choice = h("select", { ariaLabel: "Document", onchange: () => this.#turnTo(this.#choice.selectedIndex) });
  readonly #heat = checkbox("Heat map", settings.heatMap, (heatMap) => {
    changeSettings({ heatMap });
    this.element.classList.toggle("heat", heatMap);
  });
  readonly element = h(
    "div",
    { className: `card stack pane${settings.heatMap ? " heat" : ""}`, hidden: true },
    h("div", { className: "head" }, h("h2", {}, "Source"), this.#heat.element),
    this.#choice,
    h("p", { className: "quiet legend" }, "Minor", h("span"), "Central"),
    this.#text.element,
  );

  show(docs: readonly Doc[], summary: Summary): void {
    this.#summary = summary;
    const scores = new Float64Array(summary.sentences.map(({ score }) => score)).sort();
    this.#thresholds = SHADES.map((share) => scores[Math.floor(share * (scores.length - 1))] ?? 0);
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
    this.#docs = [];
    this.#summary = undefined;
    this.#choice.replaceChildren();
    this.#text.show("", []);
    this.element.hidden = true;
  }

  reveal(point: number): void {
    const source = this.#summary?.points[point]?.sources[0];
    if (!source) return;
    if (source.document !== this.#choice.selectedIndex) this.#turnTo(source.document);
    this.#text.reveal(source.start);
  }

  #turnTo(document: number): void {
    this.#choice.selectedIndex = document;
    this.#draw();
    this.#text.element.scrollTop = 0;
  }

  #draw(): void {
    const shown = this.#choice.selectedIndex;
    const { points = [], sentences = [] } = this.#summary ?? {};
    const quotes = points.flatMap((point) => point.sources.slice(0, 1));
    this.#quoted = new Set(quotes.filter(({ document }) => document === shown).map(({ start }) => start));
    this.#text.show(
      this.#docs[shown]?.text ?? "",
      sentences.filter(({ document }) => document === shown),
    );
  }

  #sentence({ start, score }: Sentence, content: string): HTMLElement {
    const element = h(this.#quoted.has(start) ? "mark" : "span", {}, content);
    element.dataset.heat = String(this.#thresholds.filter((threshold) => score > threshold).length);
    return element;
  }
}
