// Finds a page's article: Readability picks the element, and what it cut from either end is put back.

import { Readability } from "@mozilla/readability";
import { type Block, endsSentence, tidy } from "../markdown.js";
import { blocksOf, linkShare, textLength } from "./blocks.js";
import { removeClutter, removeInterruptions, trimmed } from "./clutter.js";

/** Readability's time grows faster than a page does. Past this many elements, all that is not clutter is kept. */
const MAX_ELEMENTS = 30_000;

const textOf = (block: Block) => (block.kind === "table" ? block.rows.flat().join(" ") : block.text);

export function articleOf(document: Document): { title: string; blocks: Block[] } {
  const { body } = document;
  const headings = [...body.querySelectorAll("h1")].map((heading) => tidy(heading.textContent));
  removeClutter(body);
  removeInterruptions(body);
  if (body.querySelectorAll("*").length > MAX_ELEMENTS) {
    return { title: headings[0] ?? tidy(document.title), blocks: blocksOf(body) };
  }
  const containers = [...body.querySelectorAll("article, main, [role=main], [itemprop=articleBody]")].map(
    (element) => ({ element, length: textLength(element) }),
  );
  const origins = new Map<Block, Element>();
  const whole = blocksOf(body, origins);
  const candidates = whole.map((block) => {
    const origin = origins.get(block) ?? body;
    const isProse = origin.localName === "p" && endsSentence(textOf(block)) && linkShare(origin) < 0.5;
    return { block, isProse, within: new Set(ancestors(origin)) };
  });

  const found = new Readability(document, { serializer: (node) => node as Element }).parse();
  const named = tidy(found?.title ?? "");
  const title = headings.find((heading) => heading.length * 2 > named.length && named.includes(heading)) ?? named;
  const kept = found?.content ? blocksOf(found.content) : [];
  const texts = new Set(kept.map(textOf));
  const isKept = ({ block }: { block: Block }) => texts.has(textOf(block));

  // The smallest marked container that holds what was kept, and not much else, is the article's true extent.
  const core = candidates.filter((candidate) => isKept(candidate) && candidate.isProse);
  const container = containers
    .filter(({ element }) => core.length > 0 && core.every(({ within }) => within.has(element)))
    .sort((a, b) => a.length - b.length)[0];
  const inside = container ? candidates.filter(({ within }) => within.has(container.element)) : [];
  const [first, last] = [inside.findIndex(isKept), inside.findLastIndex(isKept)];
  const prose = (part: typeof inside) => part.filter(({ isProse }) => isProse).map(({ block }) => block);
  const after = inside.slice(last + 1);
  const end = after.findIndex(({ block }) => block.kind === "heading");
  const isOwn = container?.element.localName !== "main" || container.length < 2 * [...texts].join("").length;
  const blocks = isOwn
    ? [...prose(inside.slice(0, first)), ...kept, ...prose(end < 0 ? after : after.slice(0, end))]
    : kept;
  return {
    title,
    blocks: trimmed(blocks).filter((block, i) => i > 2 || textOf(block) !== title || block.kind !== "heading"),
  };
}

function* ancestors(element: Element): Generator<Element> {
  for (let node: Element | null = element; node; node = node.parentElement) yield node;
}
