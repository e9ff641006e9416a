import type { Style, SummarizeOptions, Summary } from "pith-summarizer";
import { counted, h, PRIVATE } from "./dom.js";
import { changeSettings, STYLES, settings } from "./settings.js";

/** Milliseconds without a keystroke before the focus is applied. */
const TYPING_PAUSE = 350;
const HEADLINE_WORDS = { min: "6", max: "24", valueAsNumber: 12 };

/** The style, length and focus of a summary. */
export class SummaryControls {
  /** The slider's values, once it has been moved. It counts a headline's words, and the points of the other styles. */
  #words: number | undefined;
  #points: number | undefined;
  /** That of the summary on show, to which the slider is set. */
  #shownStyle: Style | undefined;
  #typing: ReturnType<typeof setTimeout> | undefined;

  readonly #style = h(
    "select",
    { id: "style" },
    ...Object.entries(STYLES).map(([value, label]) => h("option", { value }, label)),
  );
  readonly #length = h("input", { type: "range", id: "length" });
  readonly #count = h("span", { className: "count", ariaHidden: "true" });
  readonly #focus = h("input", { ...PRIVATE, type: "search", id: "focus", placeholder: "A question or keywords" });
  readonly element = h(
    "div",
    { className: "controls" },
    h("label", { htmlFor: "style" }, "Style"),
    this.#style,
    h("label", { htmlFor: "length" }, "Length"),
    h("div", { className: "row" }, this.#length, this.#count),
    h("label", { htmlFor: "focus" }, "Focus"),
    this.#focus,
  );

  constructor(onChange: () => void) {
    const changed = () => {
      clearTimeout(this.#typing);
      onChange();
    };
    this.#style.value = settings.style;
    this.#style.onchange = () => {
      changeSettings({ style: this.#style.value as Style });
      changed();
    };
    this.#length.oninput = () => {
      if (this.#shownStyle === "headline") this.#words = this.#length.valueAsNumber;
      else this.#points = this.#length.valueAsNumber;
      changed();
    };
    this.#focus.oninput = () => {
      clearTimeout(this.#typing);
      this.#typing = setTimeout(changed, TYPING_PAUSE);
    };
    this.#focus.onkeydown = (event) => void (event.key === "Enter" && changed());
  }

  get options(): SummarizeOptions {
    const { style } = settings;
    const length = style === "headline" ? { words: this.#words } : { sentences: this.#points };
    return { style, ...length, query: this.#focus.value.trim() || undefined };
  }

  /** Sets the slider for a summary that was made with `options`. */
  fit({ points, sentences }: Summary): void {
    const { style } = settings;
    const isNew = style !== this.#shownStyle;
    this.#shownStyle = style;
    if (style === "headline") {
      if (isNew) Object.assign(this.#length, HEADLINE_WORDS, this.#words && { valueAsNumber: this.#words });
      this.#count.textContent = `up to ${counted(this.#length.valueAsNumber, "word")}`;
    } else {
      const valueAsNumber = this.#points ?? points.length;
      const most = Math.min(sentences.length, Math.max(20, this.#points ?? 3 * points.length));
      if (isNew || !this.#points) Object.assign(this.#length, { min: "1", max: `${most}`, valueAsNumber });
      this.#count.textContent = counted(points.length, "point");
    }
    this.#length.ariaValueText = this.#count.textContent;
  }

  /** Goes back to the style on show, when another could not be had. */
  revert(): void {
    if (!this.#shownStyle || this.#shownStyle === settings.style) return;
    changeSettings({ style: this.#shownStyle });
    this.#style.value = this.#shownStyle;
  }

  /** Forgets all but the style. */
  reset(): void {
    clearTimeout(this.#typing);
    this.#words = this.#points = this.#shownStyle = undefined;
    this.#focus.value = "";
  }
}
