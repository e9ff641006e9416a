import { type Child, fill, h } from "./shared/dom.js";

export interface Span {
  start: number;
  end: number;
}

/** UTF-16 units in a block, at most. The browser lays out only the blocks in sight. */
const BLOCK = 4000;

interface Block extends Span {
  element: HTMLElement;
  painted: boolean;
}

/** The index of the first span that ends after an offset. The spans are in order, and do not overlap. */
export function spanAfter(spans: readonly Span[], offset: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spans[middle] as Span).end > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Where the block that begins at `start` ends: after a paragraph if possible, and outside the spans. */
function blockEnd(text: string, spans: readonly Span[], start: number): number {
  if (text.length - start <= BLOCK) return text.length;
  const piece = text.slice(start, start + BLOCK);
  const gap = ["\n\n", "\n", " "].find((gap) => piece.lastIndexOf(gap) > BLOCK / 4);
  const isPair = (text.codePointAt(start + BLOCK - 1) ?? 0) > 0xffff;
  const end = start + (gap ? piece.lastIndexOf(gap) + gap.length : BLOCK - Number(isPair));
  const cut = spans[spanAfter(spans, end)];
  return cut && cut.start < end && cut.start > start ? cut.start : end;
}

/** Scrolls through a text of any length. Its spans become elements only as they come into sight. */
export class TextView<S extends Span> {
  readonly element: HTMLElement;
  readonly #wrap: (span: S, content: string) => HTMLElement;
  readonly #observer: IntersectionObserver;
  readonly #inSight = new Set<Element>();
  #text = "";
  #spans: readonly S[] = [];
  #blocks: Block[] = [];

  constructor(label: string, wrap: (span: S, content: string) => HTMLElement) {
    this.element = h("section", { className: "text", ariaLabel: label, tabIndex: 0 });
    this.#wrap = wrap;
    const watch = (entries: IntersectionObserverEntry[]) => {
      for (const { target, isIntersecting } of entries) this.#inSight[isIntersecting ? "add" : "delete"](target);
      this.#paintInSight();
    };
    this.#observer = new IntersectionObserver(watch, { root: this.element, rootMargin: "100% 0px" });
  }

  /** Keeps the scroll position, since blocks are reused. */
  show(text: string, spans: readonly S[]): void {
    this.#spans = spans;
    if (text !== this.#text) this.#cut(text);
    for (const block of this.#blocks) block.painted = false;
    this.#paintInSight();
  }

  /** Scrolls to the span that starts at an offset, and marks it as the current one. */
  seek(offset: number): void {
    const index = spanAfter(this.#blocks, offset);
    const block = this.#blocks[index];
    if (!block) return;
    // The blocks around it must have their true heights first, or it would slide away as they got them.
    for (const [i, { element }] of this.#blocks.entries()) element.classList.toggle("near", Math.abs(i - index) <= 4);
    this.#paint(block);
    this.element.querySelector(".current")?.classList.remove("current");
    const target = block.element.querySelector(`[data-start="${offset}"]`) ?? block.element;
    target.classList.add("current");
    const [box, frame] = [target.getBoundingClientRect(), this.element.getBoundingClientRect()];
    this.element.scrollTop += box.top - frame.top - Math.max(0, frame.height - box.height) / 3;
  }

  /** Seeks, and scrolls the page so that the text is in sight. */
  reveal(offset: number): void {
    this.seek(offset);
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** The part of the text that the user has selected. */
  selection(): Span | undefined {
    const selection = getSelection();
    if (!selection?.rangeCount || selection.isCollapsed) return;
    const range = selection.getRangeAt(0);
    const start = this.#offsetOf(range.startContainer, range.startOffset);
    const end = this.#offsetOf(range.endContainer, range.endOffset);
    return start === undefined || end === undefined ? undefined : { start, end };
  }

  #offsetOf(node: Node, offset: number): number | undefined {
    const block = this.#blocks.find(({ element }) => element.contains(node));
    if (!block) return;
    const before = new Range();
    before.setStart(block.element, 0);
    before.setEnd(node, offset);
    return block.start + before.toString().length;
  }

  #cut(text: string): void {
    const spare = this.#blocks.map((block) => block.element).reverse();
    this.#text = text;
    this.#blocks = [];
    for (let start = 0, end = 0; start < text.length; start = end) {
      end = blockEnd(text, this.#spans, start);
      const element = spare.pop() ?? this.element.appendChild(h("div", { dir: "auto" }));
      element.textContent = text.slice(start, end);
      this.#observer.observe(element);
      this.#blocks.push({ start, end, element, painted: false });
    }
    for (const element of spare) {
      this.#observer.unobserve(element);
      this.#inSight.delete(element);
      element.remove();
    }
  }

  #paintInSight(): void {
    for (const block of this.#blocks) if (block.start === 0 || this.#inSight.has(block.element)) this.#paint(block);
  }

  #paint(block: Block): void {
    if (block.painted) return;
    block.painted = true;
    const parts: Child[] = [];
    let at = block.start;
    for (let i = spanAfter(this.#spans, at); (this.#spans[i]?.start ?? block.end) < block.end; i++) {
      const span = this.#spans[i] as S;
      const [start, end] = [Math.max(span.start, at), Math.min(span.end, block.end)];
      const element = this.#wrap(span, this.#text.slice(start, end));
      element.dataset.start = String(start);
      parts.push(this.#text.slice(at, start), element);
      at = end;
    }
    fill(block.element, [...parts, this.#text.slice(at, block.end)]);
  }
}
