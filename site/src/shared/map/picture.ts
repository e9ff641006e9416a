import type { ConceptEdge, ConceptMap } from "pith-summarizer";
import { button, fill, h } from "../dom.js";
import { type Concept, isNode, nameOf, nodeButton } from "./concepts.js";
import { along, type Box, distance, type Line, type Size } from "./geometry.js";
import { layOut } from "./layout.js";

/** Milliseconds for which the width must hold before the map is laid out again. */
const RESIZE_PAUSE = 100;

function svg<Tag extends keyof SVGElementTagNameMap>(tag: Tag): SVGElementTagNameMap[Tag] {
  return document.createElementNS("http://www.w3.org/2000/svg", tag);
}

/** The outline of a line, with an arrowhead if it has a direction. */
function pathOf(line: Line, isDirected: boolean): string {
  const { from, to } = line;
  const stem = `M${from.x},${from.y}L${to.x},${to.y}`;
  const { x, y } = along(line, 1 - 7 / distance(from, to));
  const [dx, dy] = [(to.y - y) / 2, (x - to.x) / 2];
  return isDirected ? `${stem}M${x + dx},${y + dy}L${to.x},${to.y}L${x - dx},${y - dy}` : stem;
}

/** Narrows a label to its longest line, which CSS cannot do once it has wrapped, and returns its size. */
function fit(label: HTMLElement): Size {
  label.classList.remove("crowded");
  label.style.width = "";
  const text = new Range();
  text.selectNodeContents(label);
  const sides = 2 * (label.clientLeft + Number.parseFloat(getComputedStyle(label).paddingLeft));
  if (text.getClientRects().length > 1)
    label.style.width = `${Math.ceil(text.getBoundingClientRect().width + sides)}px`;
  const { width, height } = label.getBoundingClientRect();
  return { width, height };
}

/** The map as a picture. Its nodes and labels are buttons, which share one stop of the Tab key. */
export class Picture {
  readonly element = h("div", { className: "picture", role: "toolbar", ariaLabel: "Nodes and links" });
  readonly #choose: (concept: Concept) => void;
  readonly #drawing = svg("svg");
  #map: ConceptMap = { nodes: [], edges: [], notices: [] };
  #buttons = new Map<Concept, HTMLElement>();
  #paths: SVGPathElement[] = [];
  #width = 0;

  constructor(choose: (concept: Concept) => void) {
    this.#choose = choose;
    this.#drawing.ariaHidden = "true";
    let timer: ReturnType<typeof setTimeout>;
    new ResizeObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(() => this.#arrange(), RESIZE_PAUSE);
    }).observe(this.element);
    this.element.addEventListener("focusin", ({ target }) => {
      for (const element of this.#buttons.values()) element.tabIndex = element === target ? 0 : -1;
    });
    this.element.onkeydown = (event) => {
      const order = [...this.#buttons.values()];
      const at = order.indexOf(event.target as HTMLElement);
      const moves = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: -1 };
      const next = moves[event.key as keyof typeof moves];
      if (next === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      order.at(next % order.length)?.focus();
    };
  }

  /** Each node is followed by the edges that leave it, so that the map reads in order. */
  show(map: ConceptMap): void {
    this.#map = map;
    this.#buttons = new Map();
    const topics = new Set(map.nodes.map((node) => node.topic)).size;
    const most = Math.max(...map.nodes.map((node) => node.salience));
    for (const node of map.nodes) {
      const element = nodeButton(node, this.#choose);
      element.ariaDescription = topics > 1 ? `${node.kind}, topic ${node.topic + 1}` : node.kind;
      element.style.setProperty("--salience", `${node.salience / most || 0}`);
      this.#buttons.set(node, element);
      for (const edge of map.edges.filter(({ from }) => from === node.id)) {
        const ariaLabel = nameOf(edge, map);
        const properties = { className: "edge", dir: "auto", ariaLabel, ariaPressed: "false" };
        this.#buttons.set(
          edge,
          button(edge.label, () => this.#choose(edge), properties),
        );
      }
    }
    for (const [i, element] of [...this.#buttons.values()].entries()) element.tabIndex = i === 0 ? 0 : -1;
    this.#paths = map.edges.map(() => svg("path"));
    for (const [i, { stated }] of map.edges.entries()) this.#paths[i]?.classList.toggle("loose", !stated);
    fill(this.#drawing, this.#paths);
    fill(this.element, [this.#drawing, ...this.#buttons.values()]);
    this.#width = 0;
    this.#arrange();
  }

  /** Marks one concept as the chosen one, and brings out the edges that it has or is. */
  mark(chosen: Concept | undefined): void {
    for (const [concept, element] of this.#buttons) element.ariaPressed = String(concept === chosen);
    for (const [i, edge] of this.#map.edges.entries()) {
      const isNear = chosen && isNode(chosen) ? [edge.from, edge.to].includes(chosen.id) : edge === chosen;
      for (const element of [this.#paths[i], this.#buttons.get(edge)]) element?.classList.toggle("near", isNear);
    }
  }

  #arrange(): void {
    const width = this.element.clientWidth;
    // A little more room is left unused, or a scroll bar that came and went with the height would never settle.
    if (width === 0 || (this.#width > 0 && width >= this.#width && width < this.#width + 24)) return;
    this.#width = width;
    const { nodes, edges } = this.#map;
    const elementOf = (concept: Concept) => this.#buttons.get(concept) as HTMLElement;
    const measured = <T extends Concept>(concept: T) => ({ ...concept, ...fit(elementOf(concept)) });
    const layout = layOut({ nodes: nodes.map(measured), edges: edges.map(measured) }, width);
    const boxes = [...layout.nodes, ...layout.edges.map(({ label }) => label)];
    const top = Math.min(...boxes.map(({ y, height }) => y - height / 2));
    for (const [i, concept] of [...nodes, ...edges].entries()) {
      const { x, y } = boxes[i] as Box;
      Object.assign(elementOf(concept).style, { left: `${x}px`, top: `${y - top}px` });
    }
    for (const [i, { line, crowded }] of layout.edges.entries()) {
      const edge = edges[i] as ConceptEdge;
      elementOf(edge).classList.toggle("crowded", crowded);
      this.#paths[i]?.setAttribute("d", pathOf(line, edge.stated));
    }
    this.#drawing.style.top = `${-top}px`;
    this.element.style.height = `${Math.max(0, ...boxes.map(({ y, height }) => y + height / 2 - top))}px`;
  }
}
