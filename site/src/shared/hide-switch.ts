import type { HidingOptions } from "pith-summarizer";
import { checkbox, h } from "./dom.js";
import type { Names } from "./names.js";
import { changeSettings, settings } from "./settings.js";

export const CONTEXT_WARNING = "Context can still identify someone, and Pith can miss a name. Check before you share.";

export interface Hideable {
  /** Takes what was made under the old setting off the screen. */
  withdraw(): void;
  redo(): Promise<void>;
}

/** One panel's "Hide names". They all show the same setting. */
export class HideSwitch {
  static readonly #all: HideSwitch[] = [];
  readonly #names: Names;
  readonly #panel: Hideable;
  readonly #box = checkbox("Hide names", settings.hideNames, (on) => this.set(on));
  readonly element = this.#box.element;
  readonly warning = h("p", { className: "notice" });

  constructor(names: Names, panel: Hideable) {
    this.#names = names;
    this.#panel = panel;
    HideSwitch.#all.push(this);
  }

  /** The other panels stay empty until they are next opened. */
  set(hideNames: boolean): Promise<void> {
    changeSettings({ hideNames });
    for (const each of HideSwitch.#all) {
      each.#box.input.checked = hideNames;
      each.#panel.withdraw();
    }
    return this.#panel.redo();
  }

  focus(): void {
    this.#box.input.focus();
  }

  /** The `anonymize` option for what the panel is to show. */
  async options(): Promise<HidingOptions | false> {
    return settings.hideNames && this.#names.options();
  }

  /** Shows the warning if names are hidden. */
  warn(): void {
    this.warning.textContent = CONTEXT_WARNING;
    if (this.#names.partial) this.warning.prepend("What you chose to keep under Anonymize is not hidden. ");
    this.warning.hidden = !settings.hideNames;
  }

  /** Must be called whenever the panel's text leaves the page. */
  leaving(): void {
    if (settings.hideNames) this.#names.commit();
  }
}
