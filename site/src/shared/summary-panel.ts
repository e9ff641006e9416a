import type { Point, Source, Summary } from "pith-summarizer";
import type { Job } from "./activity.js";
import type { Doc } from "./documents.js";
import { button, copy, download, fill, h, onCopyOf } from "./dom.js";
import { fileName, toMarkdown, toText } from "./export.js";
import { HideSwitch } from "./hide-switch.js";
import type { Host } from "./host.js";
import { type Item, type Outline, outline } from "./outline.js";
import { countWords, describeSaving } from "./saving.js";
import { settings } from "./settings.js";
import { SummaryControls } from "./summary-controls.js";

export interface SummaryHost extends Host {
  /** Told of each new summary, and of the sentences that its points were made from. */
  onShow(summary: Summary, origins: Source[]): void;
}

/** Only an abstract fuses sentences. The further sources of any other point just say the same again. */
const originsOf = ({ sources }: Point) => (settings.style === "abstract" ? sources : sources.slice(0, 1));

/** The points, with the controls that shape and export them. */
export class SummaryPanel {
  readonly #host: SummaryHost;
  #source: { docs: readonly Doc[]; words: number } | undefined;
  #shown: Outline | undefined;
  #latest: Job | undefined;

  readonly #hide: HideSwitch;
  readonly #controls = new SummaryControls(() => this.#refresh());
  readonly #saving = h("p", { className: "quiet", role: "status" });
  readonly #notices = h("div", { className: "stack", role: "status" });
  readonly #points = h("section", { id: "summary", ariaLabel: "Summary" });
  readonly #copy = button("Copy", () => this.#copyWhen(undefined));
  readonly #exports = h(
    "div",
    { className: "row" },
    this.#copy,
    button("Copy anonymized", () => this.#copyWhen(settings.hideNames ? undefined : this.#hideNames())),
    button("Save Markdown", () => this.#save("md", "text/markdown", toMarkdown)),
    button("Save .txt", () => this.#save("txt", "text/plain", toText)),
  );
  readonly element: HTMLElement;

  constructor(host: SummaryHost) {
    this.#host = host;
    this.#hide = new HideSwitch(host.names, { withdraw: () => this.withdraw(), redo: () => this.#refresh() });
    this.element = h(
      "div",
      { className: "stack" },
      h("div", { className: "head" }, h("h2", {}, "Summary"), this.#hide.element),
      this.#controls.element,
      this.#notices,
      this.#points,
      this.#saving,
      this.#hide.warning,
      this.#exports,
    );
    onCopyOf(this.#points, () => this.#hide.leaving());
    this.clear();
  }

  async open(docs: readonly Doc[], job: Job): Promise<void> {
    if (docs !== this.#source?.docs) {
      this.clear();
      await this.#host.scorer.analysisOf(docs, job);
      this.#source = { docs, words: docs.reduce((sum, doc) => sum + countWords(doc.text), 0) };
      this.#controls.element.hidden = false;
    }
    await this.#select(job);
  }

  clear(): void {
    this.#source = undefined;
    this.#controls.reset();
    this.#controls.element.hidden = true;
    this.withdraw();
  }

  /** Takes the points off the screen, so that they cannot be copied, until they are selected again. */
  withdraw(): void {
    this.#shown = undefined;
    for (const part of [this.#notices, this.#saving]) part.replaceChildren();
    fill(this.#points, [!this.#source && h("p", { className: "quiet" }, "The main points will appear here.")]);
    this.#exports.hidden = this.#hide.warning.hidden = true;
  }

  async #refresh(): Promise<void> {
    if (this.#source) await this.#host.activity.run((job) => this.#select(job));
  }

  #hideNames(): Promise<void> {
    if (this.#exports.contains(document.activeElement)) this.#hide.focus();
    return this.#hide.set(true);
  }

  /** The old points stay, faded, until the new ones come. */
  async #select(job: Job): Promise<void> {
    if (!this.#source) return;
    const { docs, words } = this.#source;
    this.#latest = job;
    this.#points.ariaBusy = "true";
    try {
      const analysis = await this.#host.scorer.analysisOf(docs, job);
      const anonymize = await this.#hide.options();
      const stage = job.stage(settings.style === "extract" ? "Choosing the points…" : "Rewriting the points…");
      const summary = await analysis.summarize({ ...this.#controls.options, anonymize, ...stage });
      job.signal.throwIfAborted();
      this.#show(summary, docs, words);
    } finally {
      if (this.#latest === job) {
        this.#points.ariaBusy = null;
        if (this.#shown) this.#controls.revert();
      }
    }
  }

  #show(summary: Summary, docs: readonly Doc[], words: number): void {
    const { points } = summary;
    const origins = points.map(originsOf);
    this.#controls.fit(summary);
    this.#shown = outline(points, docs, settings.hideNames);
    fill(
      this.#points,
      this.#shown.sections.flatMap(({ heading, items }) => [
        heading && h("h3", { dir: "auto" }, heading),
        h("ul", {}, ...items.map((item) => this.#point(item, origins[item.index] ?? []))),
      ]),
    );
    const notices = [
      ...docs.flatMap((doc) =>
        doc.notices.map(({ message }) => (docs.length > 1 ? `${doc.name}: ${message}` : message)),
      ),
      ...summary.notices.map(({ message }) => message),
    ];
    fill(
      this.#notices,
      notices.map((message) => h("p", { className: "notice" }, message)),
    );
    this.#saving.textContent = points.length > 0 ? describeSaving(countWords(summary.summary), words) : "";
    this.#controls.element.hidden = summary.sentences.length === 0;
    this.#exports.hidden = points.length === 0;
    this.#copy.hidden = settings.hideNames;
    this.#hide.warn();
    this.#host.onShow(summary, origins.flat());
  }

  /** Each click leads to the next of its sentences. */
  #point({ text, place }: Item, origins: Source[]): HTMLElement {
    const point = h("button", { type: "button", className: "point", dir: "auto", title: "Show in the source" }, text);
    if (place) point.append(" ", h("span", { className: "place" }, place));
    let clicks = 0;
    point.onclick = () => {
      this.#points.querySelector("[aria-current]")?.removeAttribute("aria-current");
      point.ariaCurrent = "true";
      this.#host.onPick(origins[clicks++ % origins.length] as Source);
    };
    return h("li", {}, point);
  }

  /** Returns what is on screen, for export. */
  #take(): Outline {
    if (!this.#shown) throw new Error("Nothing was copied.");
    this.#hide.leaving();
    return this.#shown;
  }

  #copyWhen(ready: Promise<void> | undefined): void {
    const text = Promise.resolve(ready).then(() => toText(this.#take()));
    this.#host.activity.confirm(() => copy(text), settings.hideNames ? "Copied, with names hidden." : "Copied.");
  }

  #save(extension: string, type: string, write: (outline: Outline) => string): void {
    const shown = this.#take();
    download(fileName(shown, extension), write(shown), `${type};charset=utf-8`);
  }
}
