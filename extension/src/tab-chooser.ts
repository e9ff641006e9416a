import { button, checkbox, fill, h } from "../../site/src/shared/dom.js";
import { isWebPage } from "./access.js";

export type OpenTab = chrome.tabs.Tab & { id: number; url: string };

/** Lists the window's web pages, for the user to tick. */
export class TabChooser {
  readonly #chosen = new Set<OpenTab>();
  #tabs: OpenTab[] = [];
  readonly #list = h("ul");
  readonly #submit = h("button", { className: "primary" }, "Summarize together");
  readonly element = h(
    "form",
    { className: "stack chooser", ariaLabel: "Tabs", hidden: true },
    this.#list,
    h("p", { className: "quiet" }, "Pith will ask to read only the sites that you tick."),
    h(
      "div",
      { className: "row" },
      this.#submit,
      button("Close", () => this.close()),
    ),
  );

  /** `choose` is called during the click, so it may ask for permission. */
  constructor(choose: (tabs: OpenTab[]) => void) {
    this.element.onsubmit = (event) => {
      event.preventDefault();
      choose(this.#tabs.filter((tab) => this.#chosen.has(tab)));
      this.close();
    };
  }

  async open(): Promise<void> {
    const all = await chrome.tabs.query({ currentWindow: true });
    this.#tabs = all.filter((tab): tab is OpenTab => isWebPage(tab.url));
    if (this.#tabs.length === 0) throw new Error("No tab in this window shows a web page.");
    this.#chosen.clear();
    const item = (tab: OpenTab) => {
      const tick = (on: boolean) => {
        this.#chosen[on ? "add" : "delete"](tab);
        this.#submit.disabled = this.#chosen.size === 0;
      };
      tick(tab.highlighted);
      return h("li", {}, checkbox(tab.title || tab.url, tab.highlighted, tick).element);
    };
    fill(this.#list, this.#tabs.map(item));
    this.element.hidden = false;
    this.#list.querySelector("input")?.focus();
  }

  close(): void {
    this.element.hidden = true;
  }
}
