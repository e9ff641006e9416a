// Places a graph's labelled boxes in a column of a given width, by simulated annealing from a fixed seed (Davidson and
// Harel's method). A force layout knows nothing of the labels' sizes, and it is they that fill a narrow panel.

import { along, type Box, cross, distance, type Line, lineBetween, overlap, type Size, touches } from "./geometry.js";

export interface Graph {
  nodes: (Size & { topic: number })[];
  /** The size is that of the label. */
  edges: (Size & { from: number; to: number })[];
}

export interface Layout {
  nodes: Box[];
  /** A label is `crowded` if no place was found for it clear of the rest. */
  edges: { line: Line; label: Box; crowded: boolean }[];
}

/** Pixels kept clear around a node, which leaves room for an arrowhead, and around an edge's label. */
const NODE_GAP = 12;
const LABEL_GAP = 3;
/** What each flaw costs, next to an edge that is 100 pixels too long, which costs 1. */
const COST = { labelOverlap: 14, lineOverNode: 9, lineOverLabel: 4, crossing: 2, offCentre: 2 };
/** The picture's area, as a multiple of its boxes'. Each is tried until no label is crowded. */
const ROOM = [2.6, 3.6];
const STEPS_A_NODE = 1200;

interface Node extends Box {
  topic: number;
  edges: Edge[];
}

interface Edge {
  ends: [Node, Node];
  line: Line;
  label: Box;
  /** How far along the line the label is. */
  share: number;
}

export function layOut(graph: Graph, width: number): Layout {
  const area = [...graph.nodes, ...graph.edges].reduce(
    (sum, box) => sum + (box.width + NODE_GAP) * (box.height + NODE_GAP),
    0,
  );
  let layout: Layout = { nodes: [], edges: [] };
  for (const room of ROOM) {
    layout = new Annealer(graph, width, Math.max(width / 2, (room * area) / width)).run();
    if (!layout.edges.some((edge) => edge.crowded)) break;
  }
  return layout;
}

class Annealer {
  readonly #nodes: Node[];
  readonly #edges: Edge[];
  readonly #frame: Size;
  #seed = 1;

  /** Starts from rows, in which no two nodes overlap. No move that would make them is taken. */
  constructor({ nodes, edges }: Graph, width: number, height: number) {
    this.#nodes = nodes.map(({ width, height, topic }) => ({ x: 0, y: 0, width, height, topic, edges: [] }));
    let [left, top, bottom] = [0, 0, 0];
    for (const node of this.#nodes.toSorted((a, b) => a.topic - b.topic)) {
      if (left > 0 && left + node.width > width) [left, top] = [0, bottom + NODE_GAP + 1];
      Object.assign(node, { x: left + node.width / 2, y: top + node.height / 2 });
      [left, bottom] = [left + node.width + NODE_GAP + 1, Math.max(bottom, top + node.height)];
    }
    this.#frame = { width, height: Math.max(height, bottom) };
    for (const node of this.#nodes) node.y *= this.#frame.height / bottom;
    this.#edges = edges.map(({ from, to, width, height }) => {
      const ends = [this.#nodes[from], this.#nodes[to]] as [Node, Node];
      const edge = { ends, line: lineBetween(...ends), label: { x: 0, y: 0, width, height }, share: 0.5 };
      for (const node of ends) node.edges.push(edge);
      return edge;
    });
    for (const edge of this.#edges) this.#route(edge);
  }

  run(): Layout {
    const steps = STEPS_A_NODE * this.#nodes.length;
    for (let step = 0; step < steps; step++) {
      const heat = 1 - step / steps;
      const tolerance = -8 * heat ** 3 * Math.log(this.#random());
      if (this.#edges.length > 0 && this.#random() < 0.15) this.#slideLabel(tolerance);
      else this.#moveNode(heat, tolerance);
    }
    const taken: Box[] = [...this.#nodes];
    const edges = this.#edges.map(({ line, label }) => {
      const crowded = taken.some((box) => overlap(box, label, 0) > 0);
      if (!crowded) taken.push(label);
      return { line, label, crowded };
    });
    return { nodes: this.#nodes, edges };
  }

  #slideLabel(tolerance: number): void {
    const edge = this.#oneOf(this.#edges);
    const { share } = edge;
    this.#attempt([], [edge], tolerance, (undo) => {
      edge.share = undo ? share : 0.25 + this.#random() / 2;
    });
  }

  /** Nudges a node, or swaps it with another, or brings it to a neighbour. */
  #moveNode(heat: number, tolerance: number): void {
    const node = this.#oneOf(this.#nodes);
    const kind = this.#random();
    const other = kind < 0.15 ? this.#oneOf(this.#nodes) : node;
    const isJump = kind > 0.7 && node.edges.length > 0;
    const { x, y } = isJump ? this.#oneOf(this.#oneOf(node.edges).ends) : other;
    const reach = isJump ? 360 : 16 + 200 * heat * this.#random();
    const target = { x: x + reach * (this.#random() - 0.5), y: y + reach * (this.#random() - 0.5) };
    const [own, others] = [
      { x: node.x, y: node.y },
      { x: other.x, y: other.y },
    ];
    const moved = other === node ? [node] : [node, other];
    const edges = other === node ? node.edges : [...new Set([...node.edges, ...other.edges])];
    this.#attempt(moved, edges, tolerance, (undo) => {
      this.#place(other, undo ? others : own);
      this.#place(node, undo ? own : target);
    });
  }

  /** Makes a change to some nodes and edges, and undoes it if it raises their cost by more than `tolerance`. */
  #attempt(nodes: Node[], edges: Edge[], tolerance: number, change: (undo: boolean) => void): void {
    const before = this.#cost(nodes, edges);
    for (const undo of [false, true]) {
      change(undo);
      for (const edge of edges) this.#route(edge);
      if (undo || this.#cost(nodes, edges) <= before + tolerance) return;
    }
  }

  #place(box: Box, { x, y }: { x: number; y: number }): void {
    box.x = Math.max(box.width / 2, Math.min(x, this.#frame.width - box.width / 2));
    box.y = Math.max(box.height / 2, Math.min(y, this.#frame.height - box.height / 2));
  }

  #route(edge: Edge): void {
    edge.line = lineBetween(edge.ends[0], edge.ends[1]);
    this.#place(edge.label, along(edge.line, edge.share));
  }

  /** The part of the whole cost in which any of these nodes and edges has a share. */
  #cost(nodes: Node[], edges: Edge[]): number {
    let cost = 0;
    for (const node of nodes) {
      for (const other of this.#nodes) {
        if (other === node) continue;
        if (overlap(node, other, NODE_GAP) > 0) return Number.POSITIVE_INFINITY;
        const apart = distance(node, other);
        cost += 40 / apart + (node.topic === other.topic ? apart / 1000 : 0);
      }
      for (const edge of this.#edges) if (!edges.includes(edge)) cost += edgeAndNode(edge, node);
    }
    for (const edge of edges) {
      const slack = Math.abs(distance(edge.line.from, edge.line.to) - 70) / 100;
      cost += slack + slack ** 2 / 2 + COST.offCentre * Math.abs(edge.share - 0.5);
      for (const node of this.#nodes) cost += edgeAndNode(edge, node);
      for (const other of this.#edges) if (other !== edge) cost += twoEdges(edge, other);
    }
    return cost;
  }

  /** Between 0 and 1, by Lehmer's generator. */
  #random(): number {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return this.#seed / 2147483647;
  }

  #oneOf<T>(list: T[]): T {
    return list[Math.floor(this.#random() * list.length)] as T;
  }
}

/** It grows with the depth, which shows the search the way out. */
const overlapCost = (depth: number, gap: number) => (depth > gap ? COST.labelOverlap : 0) + depth / 3;

function edgeAndNode({ ends, line, label }: Edge, node: Node): number {
  const isUnder = node !== ends[0] && node !== ends[1] && touches(line, node, 5);
  return overlapCost(overlap(label, node, NODE_GAP), NODE_GAP - LABEL_GAP) + (isUnder ? COST.lineOverNode : 0);
}

function twoEdges(a: Edge, b: Edge): number {
  return (
    overlapCost(overlap(a.label, b.label, LABEL_GAP), 0) +
    (cross(a.line, b.line) ? COST.crossing : 0) +
    (touches(a.line, b.label, LABEL_GAP) ? COST.lineOverLabel : 0) +
    (touches(b.line, a.label, LABEL_GAP) ? COST.lineOverLabel : 0)
  );
}
