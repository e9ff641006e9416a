import { folded } from "./corrections.js";
import type { Identity } from "./identities.js";
import { button, counted, fill, h, PRIVATE } from "./shared/dom.js";

/** Below this confidence a name is labelled as doubtful. */
const SURE = 0.8;
/** Rows drawn at a time. A book has thousands. */
const PAGE = 50;

export interface NameActions {
  reveal(identity: Identity): void;
  keep(identity: Identity): void;
  /** Each list of spellings is to have one placeholder. */
  group(groups: string[][]): void;
}

/** What is hidden, with the means to keep, merge and split it. */
export class NameList {
  readonly #actions: NameActions;
  readonly #ticked = new Set<Identity>();
  #identities: Identity[] = [];
  #limit = PAGE;
  readonly #filter = h("input", { ...PRIVATE, type: "search", ariaLabel: "Find a name", placeholder: "Find a name" });
  readonly #merge = button("Merge ticked", () =>
    this.#actions.group([[...this.#ticked].flatMap((identity) => identity.spellings)]),
  );
  readonly #rows = h("ul", { className: "names", ariaLabel: "Hidden names", tabIndex: -1 });
  readonly #more = button("", () => {
    this.#limit += PAGE;
    this.#draw();
    this.#focusRow(this.#limit - PAGE);
  });
  readonly element = h(
    "div",
    { className: "stack" },
    h("div", { className: "row grow" }, this.#filter, this.#merge),
    this.#rows,
    this.#more,
  );

  constructor(actions: NameActions) {
    this.#actions = actions;
    this.#filter.oninput = () => this.#draw();
  }

  show(identities: Identity[]): void {
    const hadFocus = [this.#rows, this.#merge].some((part) => part.contains(document.activeElement));
    const row = [...this.#rows.children].findIndex((row) => row.contains(document.activeElement));
    this.#identities = identities;
    this.#ticked.clear();
    if (identities.length === 0) this.#filter.value = "";
    this.element.hidden = identities.length === 0;
    this.#draw();
    if (hadFocus) this.#focusRow(Math.max(row, 0));
  }

  #focusRow(index: number): void {
    const row = this.#rows.children[index] ?? this.#rows.lastElementChild;
    (row?.querySelector("input") ?? this.#rows).focus();
  }

  #draw(): void {
    const wanted = folded(this.#filter.value);
    const matches = this.#identities.filter(({ placeholder, spellings }) =>
      [placeholder, ...spellings].some((name) => folded(name).includes(wanted)),
    );
    fill(
      this.#rows,
      matches.slice(0, this.#limit).map((identity) => this.#row(identity)),
    );
    this.#more.hidden = matches.length <= this.#limit;
    this.#more.textContent = `Show more of the ${counted(matches.length, "name")}`;
    this.#merge.disabled = this.#ticked.size < 2;
  }

  #row(identity: Identity): HTMLElement {
    const { spellings, placeholder, mentions } = identity;
    const [name = "", ...others] = spellings;
    const tick = h("input", { type: "checkbox", ariaLabel: `Merge ${name}`, checked: this.#ticked.has(identity) });
    tick.onchange = () => {
      this.#ticked[tick.checked ? "add" : "delete"](identity);
      this.#merge.disabled = this.#ticked.size < 2;
    };
    const tag = h("span", { className: "tag" }, placeholder);
    tag.dataset.type = identity.type;
    const other = (spelling: string) => {
      const split = () => this.#actions.group([spellings.filter((kept) => kept !== spelling), [spelling]]);
      const action = button("Split off", split, { className: "link", ariaLabel: `Split off ${spelling}` });
      return h("div", { className: "quiet" }, `also ${spelling} `, action);
    };
    return h(
      "li",
      {},
      tick,
      h(
        "div",
        {},
        button(name, () => this.#actions.reveal(identity), { className: "link name", title: "Show the next mention" }),
        h(
          "div",
          { className: "row quiet" },
          tag,
          counted(mentions.length, "mention"),
          identity.confidence < SURE && h("span", { className: "doubt" }, "Doubtful"),
        ),
        ...others.map(other),
      ),
      button("Keep", () => this.#actions.keep(identity), { ariaLabel: `Keep ${name}` }),
    );
  }
}
