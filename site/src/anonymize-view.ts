import { grouping, hiding, keeping } from "./corrections.js";
import { type Identity, identify, type Mention } from "./identities.js";
import { NameList } from "./name-list.js";
import type { Activity, Job } from "./shared/activity.js";
import type { Doc } from "./shared/documents.js";
import { button, copy, counted, download, fill, h, onCopyOf, PRIVATE } from "./shared/dom.js";
import type { Engine } from "./shared/engine.js";
import { CONTEXT_WARNING } from "./shared/hide-switch.js";
import { keyPanel } from "./shared/key-panel.js";
import type { Corrections, Names } from "./shared/names.js";
import { spanAfter, TextView } from "./text-view.js";

const SCOPES: { label: string; types: Corrections["types"] }[] = [
  { label: "Every name, date and identifier", types: undefined },
  { label: "All but dates, amounts, countries and organizations", types: "people" },
  {
    label: "Only emails, phones, links and other identifiers",
    types: ["Email", "Phone", "Url", "Ip", "Card", "Account", "Id", "Secret"],
  },
];

/** Pith refuses a term with no letter or digit. */
const isTerm = (text: string) => /[\p{L}\p{N}]/u.test(text);

/** The documents with their names hidden, for the user to check, correct and copy. */
export class AnonymizeView {
  readonly #engine: Engine;
  readonly #names: Names;
  /** What is on screen, unless a correction has made it stale. */
  #safe: { text: string; mentions: Mention[] } | undefined;
  #history: Corrections[] = [];
  #revealed: Mention | undefined;

  readonly #text = new TextView<Mention>("Safe version", (mention, content) => this.#mention(mention, content));
  readonly #list = new NameList({
    reveal: (identity) => this.#revealNext(identity),
    keep: (identity) => this.#keep(identity),
    group: (groups) => this.#correct(grouping(this.#names.corrections, groups)),
  });
  readonly #scope = h("select", { ariaLabel: "What to hide" }, ...SCOPES.map(({ label }) => h("option", {}, label)));
  readonly #count = h("p", { className: "quiet", role: "status" });
  readonly #kept = h("ul", { className: "row", ariaLabel: "Kept names" });
  readonly #undo = button("Undo", () => this.#names.revise(this.#history.pop()), { className: "link" });
  readonly #hideSelection = button("Hide selection", () => this.#hide(this.#selectedTerms()), { disabled: true });
  readonly #exports = h("fieldset", { className: "row" });
  readonly #review = h("div", { className: "card stack" });
  readonly #pane = h("div", { className: "card stack pane" });
  readonly element = h("div", { className: "columns review" }, this.#pane, this.#review);

  constructor(engine: Engine, activity: Activity, names: Names) {
    this.#engine = engine;
    this.#names = names;
    const copySafe = () => activity.confirm(() => copy(this.#take()), "Copied, with names hidden.");
    this.#exports.append(
      button("Copy safe text", copySafe, { className: "primary" }),
      button("Save safe text", () => download("anonymized.txt", this.#take(), "text/plain;charset=utf-8")),
      this.#hideSelection,
    );
    this.#pane.append(
      h("h2", {}, "Safe version"),
      h("p", { className: "quiet" }, "Click a placeholder to keep its name. Select anything else to hide it."),
      this.#text.element,
      h("p", { className: "notice" }, CONTEXT_WARNING),
      this.#exports,
    );
    this.#review.append(
      h("div", { className: "head" }, h("h2", {}, "Hidden names"), this.#undo),
      this.#scope,
      this.#count,
      this.#list.element,
      this.#kept,
      this.#termForm(),
    );
    this.element.append(h("div", { className: "card stack" }, h("h2", {}, "Restore names"), keyPanel(names, activity)));
    onCopyOf(this.#text.element, () => this.#safe && names.commit());
    document.addEventListener("selectionchange", () => {
      this.#hideSelection.disabled = this.#selectedTerms().length === 0;
    });
    this.#scope.onchange = () =>
      this.#correct({ ...names.corrections, types: SCOPES[this.#scope.selectedIndex]?.types });
    this.#hideSelection.onmousedown = (event) => event.preventDefault(); // which would end the selection
    this.clear();
  }

  async open(docs: readonly Doc[], job: Job): Promise<void> {
    if (this.#safe) return;
    // As one text, a name found in any document is hidden in all, and the copy can be restored exactly.
    const source = docs.map((doc) => doc.text).join("\n\n---\n\n");
    job.stage("Loading Pith…");
    const [pith, options] = await Promise.all([this.#engine(), this.#names.options()]);
    const result = await pith.anonymize(source, { ...options, ...job.stage("Finding names…") });
    const { identities, mentions } = identify(source, result);
    this.#safe = { text: result.text, mentions };
    this.#pane.hidden = this.#exports.disabled = false;
    this.#text.element.classList.remove("stale");
    this.#text.show(result.text, mentions);
    this.#list.show(identities);
    this.#count.textContent =
      mentions.length > 0
        ? `${counted(identities.length, "name")} in ${counted(mentions.length, "place")}, the doubtful ones first.`
        : "Nothing was found to hide.";
    this.#showCorrections();
  }

  /** Leaves the text in sight, but keeps it from being copied until it is made again. */
  withdraw(): void {
    this.#safe = undefined;
    this.#exports.disabled = true;
    this.#text.element.classList.add("stale");
    this.#scope.selectedIndex = SCOPES.findIndex(({ types }) => types === this.#names.corrections.types);
  }

  clear(): void {
    this.withdraw();
    this.#history = [];
    this.#pane.hidden = true;
    this.#text.show("", []);
    this.#list.show([]);
    this.#count.textContent = "The names will appear here, for you to check before you copy.";
    this.#showCorrections();
  }

  #termForm(): HTMLElement {
    const label = "Another word to hide";
    const input = h("input", { ...PRIVATE, type: "text", ariaLabel: label, placeholder: label });
    const onsubmit = (event: Event) => {
      event.preventDefault();
      this.#hide([input.value.trim()].filter(isTerm));
      input.value = "";
    };
    return h("form", { className: "row grow", onsubmit }, input, h("button", {}, "Hide"));
  }

  #showCorrections(): void {
    const { keep } = this.#names.corrections;
    const item = (term: string) => {
      const hideAgain = () => this.#correct(hiding(this.#names.corrections, [term]));
      const action = button("Hide again", hideAgain, { className: "link", ariaLabel: `Hide again: ${term}` });
      return h("li", { className: "chip" }, `Kept: ${term}`, action);
    };
    const hadFocus = this.#kept.contains(document.activeElement);
    fill(this.#kept, keep.map(item));
    this.#kept.hidden = keep.length === 0;
    this.#undo.hidden = this.#history.length === 0;
    if (hadFocus) this.#undo.focus();
  }

  /** The real name is drawn by the style sheet, so it is no part of a selection that is copied. */
  #mention({ identity, original }: Mention, content: string): HTMLElement {
    const mark = h("mark", { className: "tag", title: "Keep this name" }, content);
    Object.assign(mark.dataset, { type: identity.type, original });
    mark.onclick = () => void (getSelection()?.isCollapsed !== false && this.#keep(identity));
    return mark;
  }

  #revealNext({ mentions }: Identity): void {
    this.#revealed = mentions[(mentions.indexOf(this.#revealed as Mention) + 1) % mentions.length];
    if (this.#revealed) this.#text.reveal(this.#revealed.start);
  }

  /** The selected text, without the placeholders in it. */
  #selectedTerms(): string[] {
    const selected = this.#text.selection();
    if (!selected || !this.#safe) return [];
    const { text, mentions } = this.#safe;
    const terms = [];
    for (let at = selected.start, i = spanAfter(mentions, at); at < selected.end; i++) {
      const { start = selected.end, end = selected.end } = mentions[i] ?? {};
      terms.push(text.slice(at, Math.min(start, selected.end)).trim());
      at = end;
    }
    return terms.filter(isTerm);
  }

  #keep(identity: Identity): void {
    this.#correct(keeping(this.#names.corrections, identity.spellings.filter(isTerm)));
  }

  #hide(terms: string[]): void {
    if (terms.length > 0) this.#correct(hiding(this.#names.corrections, terms));
  }

  #correct(corrections: Corrections): void {
    this.#history.push(this.#names.corrections);
    this.#names.revise(corrections);
  }

  #take(): string {
    this.#names.commit();
    return this.#safe?.text ?? "";
  }
}
