import type { Analysis, Summary } from "pith-summarizer";
import type { Activity, Job } from "./activity.js";
import type { Doc } from "./documents.js";
import { button, checkbox, copy, counted, download, fill, h, onCopyOf, PRIVATE } from "./dom.js";
import type { Engine } from "./engine.js";
import { fileName, toMarkdown, toText } from "./export.js";
import type { Names } from "./names.js";
import { type Item, type Outline, outline } from "./outline.js";
import { countWords, describeSaving } from "./saving.js";
import { changeSettings, settings } from "./settings.js";

export const CONTEXT_WARNING = "Context can still identify someone, and Pith can miss a name. Check before you share.";

/** Milliseconds without a keystroke before the focus is applied. */
const TYPING_PAUSE = 350;

export interface SummaryHost {
  engine: Engine;
  activity: Activity;
  names: Names;
  /** Told of each new summary, with the real names in it. */
  onShow(summary: Summary): void;
  /** Told of a click on a point. */
  onPick(index: number): void;
}

/** The points, with the controls that shape and export them. */
export class SummaryPanel {
  readonly #host: SummaryHost;
  #source: { docs: readonly Doc[]; analysis: Analysis; words: number } | undefined;
  #shown: Outline | undefined;
  /** The slider's value, once it has been moved. */
  #sentences: number | undefined;
  #typing: ReturnType<typeof setTimeout> | undefined;

  readonly #length = h("input", { type: "range", id: "length", min: "1" });
  readonly #count = h("span", { className: "count", ariaHidden: "true" });
  readonly #focus = h("input", { ...PRIVATE, type: "search", id: "focus", placeholder: "A question or keywords" });
  readonly #controls = h(
    "div",
    { className: "controls" },
    h("label", { htmlFor: "length" }, "Length"),
    h("div", { className: "row" }, this.#length, this.#count),
    h("label", { htmlFor: "focus" }, "Focus"),
    this.#focus,
  );
  readonly #saving = h("p", { className: "quiet", role: "status" });
  readonly #notices = h("div", { className: "stack", role: "status" });
  readonly #points = h("section", { id: "summary", ariaLabel: "Summary" });
  readonly #hide = checkbox("Hide names", settings.hideNames, (on) => this.#hideNames(on));
  readonly #warning = h("p", { className: "notice" });
  readonly #copy = button("Copy", () => this.#copyWhen(undefined));
  readonly #exports = h(
    "div",
    { className: "row" },
    this.#copy,
    button("Copy anonymized", () => this.#copyWhen(settings.hideNames ? undefined : this.#hideNames(true))),
    button("Save Markdown", () => this.#save("md", "text/markdown", toMarkdown)),
    button("Save .txt", () => this.#save("txt", "text/plain", toText)),
  );
  readonly element = h(
    "div",
    { className: "stack" },
    h("div", { className: "head" }, h("h2", {}, "Summary"), this.#hide.element),
    this.#controls,
    this.#notices,
    this.#points,
    this.#saving,
    this.#warning,
    this.#exports,
  );

  constructor(host: SummaryHost) {
    this.#host = host;
    this.#length.oninput = () => {
      this.#sentences = this.#length.valueAsNumber;
      this.#refresh();
    };
    this.#focus.oninput = () => {
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => this.#refresh(), TYPING_PAUSE);
    };
    this.#focus.onkeydown = (event) => void (event.key === "Enter" && this.#refresh());
    onCopyOf(this.#points, () => this.#leaving());
    this.clear();
  }

  /** Shows the summary of docs. It scores them unless they are the very ones that it scored last. */
  async open(docs: readonly Doc[], job: Job): Promise<void> {
    if (docs !== this.#source?.docs) {
      this.clear();
      job.stage("Loading Pith…");
      const pith = await this.#host.engine();
      const analysis = await pith.analyze(docs, job.stage("Finding the main points…"));
      this.#source = { docs, analysis, words: docs.reduce((sum, doc) => sum + countWords(doc.text), 0) };
      this.#controls.hidden = false;
    }
    await this.#select(job);
  }

  clear(): void {
    clearTimeout(this.#typing);
    this.#source?.analysis.dispose();
    this.#source = this.#sentences = undefined;
    this.#focus.value = "";
    this.#controls.hidden = true;
    this.withdraw();
    fill(this.#points, [h("p", { className: "quiet" }, "The main points will appear here.")]);
  }

  /** Takes the points off the screen, so that they cannot be copied, until they are selected again. */
  withdraw(): void {
    this.#shown = undefined;
    for (const part of [this.#points, this.#notices, this.#saving]) part.replaceChildren();
    this.#exports.hidden = this.#warning.hidden = true;
  }

  /** Selects the points again, and shows none meanwhile. */
  async redo(): Promise<void> {
    if (!this.#source) return;
    this.withdraw();
    await this.#refresh();
  }

  async #refresh(): Promise<void> {
    clearTimeout(this.#typing);
    if (this.#source) await this.#host.activity.run((job) => this.#select(job));
  }

  async #hideNames(hideNames: boolean): Promise<void> {
    changeSettings({ hideNames });
    this.#hide.input.checked = hideNames;
    if (this.#exports.contains(document.activeElement)) this.#hide.input.focus();
    await this.redo();
  }

  async #select(job: Job): Promise<void> {
    if (!this.#source) return;
    const { docs, analysis, words } = this.#source;
    const options = { sentences: this.#sentences, query: this.#focus.value.trim() || undefined };
    const summary = await analysis.summarize({ ...options, ...job.stage("Choosing the points…") });
    const anonymize = settings.hideNames && (await this.#host.names.options());
    const { points } = anonymize
      ? await analysis.summarize({ ...options, anonymize, ...job.stage("Hiding names…") })
      : summary;
    job.signal.throwIfAborted();

    if (this.#sentences === undefined) {
      this.#length.max = String(Math.min(summary.sentences.length, Math.max(20, 3 * points.length)));
      this.#length.valueAsNumber = points.length;
    }
    this.#count.textContent = this.#length.ariaValueText = counted(points.length, "point");
    this.#shown = outline(points, docs, settings.hideNames);
    fill(
      this.#points,
      this.#shown.sections.flatMap(({ heading, items }) => [
        heading && h("h3", { dir: "auto" }, heading),
        h("ul", {}, ...items.map((item) => this.#point(item))),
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
    this.#controls.hidden = this.#exports.hidden = points.length === 0;
    this.#copy.hidden = settings.hideNames;
    this.#warning.textContent = CONTEXT_WARNING;
    if (this.#host.names.partial) this.#warning.prepend("What you chose to keep under Anonymize is not hidden. ");
    this.#warning.hidden = !settings.hideNames;
    this.#host.onShow(summary);
  }

  #point({ index, text, place }: Item): HTMLElement {
    const point = h("button", { type: "button", className: "point", dir: "auto", title: "Show in the source" }, text);
    if (place) point.append(" ", h("span", { className: "place" }, place));
    point.onclick = () => {
      this.#points.querySelector("[aria-current]")?.removeAttribute("aria-current");
      point.ariaCurrent = "true";
      this.#host.onPick(index);
    };
    return h("li", {}, point);
  }

  #leaving(): void {
    if (settings.hideNames) this.#host.names.commit();
  }

  /** Returns what is on screen, for export. */
  #take(): Outline {
    if (!this.#shown) throw new Error("Nothing was copied.");
    this.#leaving();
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
