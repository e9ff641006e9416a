import type { ConceptMap, Source } from "pith-summarizer";
import type { Job } from "../activity.js";
import type { Doc } from "../documents.js";
import { counted, fill, h, onCopyOf } from "../dom.js";
import { HideSwitch } from "../hide-switch.js";
import type { Host } from "../host.js";
import { type Concept, KINDS, nameOf, nodeButton } from "./concepts.js";
import { Evidence } from "./evidence.js";
import { Picture } from "./picture.js";

export interface MapHost extends Host {
  /** Told of the sentences of the chosen node or edge, or that there are none. */
  onShow(sources: Source[]): void;
  /** Told which of them the panel is showing. */
  onTurn(source: Source): void;
}

/** The key people, places and terms, as a picture and as a list. */
export class MapPanel {
  readonly #host: MapHost;
  #shown: { docs: readonly Doc[]; map: ConceptMap } | undefined;
  #docs: readonly Doc[] | undefined;
  /** The slider's value, once it has been moved. */
  #nodes: number | undefined;
  #listed = new Map<Concept, HTMLElement>();

  readonly #hide: HideSwitch;
  readonly #size = h("input", { type: "range", id: "size", min: "4", max: "30" });
  readonly #count = h("span", { className: "count", ariaHidden: "true" });
  readonly #controls = h(
    "div",
    { className: "controls" },
    h("label", { htmlFor: "size" }, "Size"),
    h("div", { className: "row" }, this.#size, this.#count),
  );
  readonly #notices = h("div", { className: "stack", role: "status" });
  readonly #picture = new Picture((concept) => this.#choose(concept));
  readonly #list = h("section", { className: "key-terms", ariaLabel: "Key people, places and terms" });
  readonly #evidence = new Evidence({
    turn: (source) => this.#host.onTurn(source),
    pick: (source) => this.#host.onPick(source),
  });
  readonly #result = h("div", { className: "stack" }, this.#picture.element, this.#list, this.#evidence.element);
  readonly element: HTMLElement;

  constructor(host: MapHost) {
    this.#host = host;
    this.#hide = new HideSwitch(host.names, { withdraw: () => this.withdraw(), redo: () => this.#refresh() });
    const head = h("div", { className: "head" }, h("h2", {}, "Concept map"), this.#hide.element);
    const parts = [head, this.#controls, this.#notices, this.#result, this.#hide.warning];
    this.element = h("div", { className: "stack" }, ...parts);
    this.#size.onchange = () => {
      this.#nodes = this.#size.valueAsNumber;
      this.#refresh();
    };
    this.#size.oninput = () => this.#showCount(this.#size.valueAsNumber);
    onCopyOf(this.#result, () => this.#hide.leaving());
    this.clear();
  }

  async open(docs: readonly Doc[], job: Job): Promise<void> {
    if (docs !== this.#docs) {
      this.clear();
      await this.#host.scorer.analysisOf(docs, job);
      this.#docs = docs;
    }
    if (this.#shown) this.#choose(undefined);
    else await this.#draw(docs, job);
  }

  clear(): void {
    this.#docs = this.#nodes = undefined;
    this.#controls.hidden = true;
    this.withdraw();
    fill(this.#notices, [h("p", { className: "quiet" }, "The key people, places and terms will appear here.")]);
  }

  /** Takes the map off the screen until it is drawn again. */
  withdraw(): void {
    this.#shown = undefined;
    this.#result.hidden = this.#hide.warning.hidden = true;
    this.#picture.show({ nodes: [], edges: [], notices: [] });
    this.#evidence.clear();
    for (const part of [this.#list, this.#notices]) part.replaceChildren();
  }

  async #refresh(): Promise<void> {
    const docs = this.#docs;
    if (docs) await this.#host.activity.run((job) => this.#draw(docs, job));
  }

  async #draw(docs: readonly Doc[], job: Job): Promise<void> {
    const analysis = await this.#host.scorer.analysisOf(docs, job);
    const anonymize = await this.#hide.options();
    const map = await analysis.concepts({ nodes: this.#nodes, anonymize, ...job.stage("Drawing the map…") });
    job.signal.throwIfAborted();

    this.#shown = { docs, map };
    fill(
      this.#notices,
      map.notices.map(({ message }) => h("p", { className: "notice" }, message)),
    );
    this.#controls.hidden = this.#result.hidden = map.nodes.length === 0;
    if (this.#nodes === undefined) this.#size.valueAsNumber = map.nodes.length;
    this.#showCount(map.nodes.length);
    this.#picture.show(map);
    this.#showList(map);
    this.#hide.warn();
    this.#choose(undefined);
  }

  #showCount(nodes: number): void {
    this.#count.textContent = this.#size.ariaValueText = counted(nodes, "node");
  }

  #showList({ nodes }: ConceptMap): void {
    this.#listed = new Map(nodes.map((node) => [node, nodeButton(node, (concept) => this.#choose(concept))]));
    const groups = Object.entries(KINDS).flatMap(([kind, heading]) => {
      const members = nodes.filter((node) => node.kind === kind).sort((a, b) => b.salience - a.salience);
      const items = members.map((node) => h("li", {}, this.#listed.get(node)));
      return items.length > 0 ? [h("h3", {}, heading), h("ul", { className: "row" }, ...items)] : [];
    });
    fill(this.#list, groups);
  }

  #choose(chosen: Concept | undefined): void {
    if (!this.#shown) return;
    this.#picture.mark(chosen);
    for (const [node, element] of this.#listed) element.ariaPressed = String(node === chosen);
    this.#host.onShow(chosen?.sources ?? []);
    if (chosen) this.#evidence.show(nameOf(chosen, this.#shown.map), this.#shown.docs, chosen.sources);
    else this.#evidence.clear();
  }
}
