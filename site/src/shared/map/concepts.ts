import type { ConceptEdge, ConceptMap, ConceptNode } from "pith-summarizer";
import { button } from "../dom.js";

export type Concept = ConceptNode | ConceptEdge;

/** Neighbours in this list are far apart in colour, and topics are mostly few. */
const HUES = [165, 35, 215, 330, 85, 270, 10, 190, 55, 300];

export const KINDS: Record<ConceptNode["kind"], string> = {
  person: "People",
  organization: "Organizations",
  place: "Places",
  name: "Other names",
  term: "Terms",
};

export const isNode = (concept: Concept) => "id" in concept;

/** A node's label, or what an edge says. */
export function nameOf(concept: Concept, { nodes }: ConceptMap): string {
  if (isNode(concept)) return concept.label;
  const [from, to] = [nodes[concept.from]?.label, nodes[concept.to]?.label];
  return `${from} ${concept.label} ${to}`;
}

/** A button in the colour of the node's topic. */
export function nodeButton(node: ConceptNode, choose: (concept: Concept) => void): HTMLButtonElement {
  const element = button(node.label, () => choose(node), { className: "node", dir: "auto", ariaPressed: "false" });
  element.style.setProperty("--hue", `${HUES[node.topic % HUES.length]}`);
  return element;
}
