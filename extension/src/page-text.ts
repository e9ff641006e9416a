/** A sentence is compared with the page by these alone, since spacing and marks differ between the two. */
const LETTERS = /[\p{L}\p{N}]+/gu;
/** How many letters the page may have between two of a sentence's words, as when a footnote's number was left out. */
const GAP = 60;

const wordsOf = (text: string) => text.match(LETTERS) ?? [];

function isVisible(element: Element | null): boolean {
  if (!element) return false;
  return (
    element.checkVisibility() || (getComputedStyle(element).display === "contents" && isVisible(element.parentElement))
  );
}

/** The visible text of the page, in which sentences can be found. */
export class PageText {
  readonly #nodes: { node: Text; start: number }[] = [];
  #letters = "";

  constructor(within?: Range) {
    const walker = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode as Text;
      if (!node.data.trim() || within?.intersectsNode(node) === false || !isVisible(node.parentElement)) continue;
      this.#nodes.push({ node, start: this.#letters.length });
      this.#letters += wordsOf(node.data).join("");
    }
  }

  /** The sentences come in the page's order, so each is sought after the one before, and only then anywhere. */
  locate(sentences: string[]): (Range | undefined)[] {
    let from = 0;
    return sentences.map((sentence) => {
      const words = wordsOf(sentence);
      const found = words.length > 0 && (this.#find(words, from) ?? this.#find(words, 0));
      if (!found) return undefined;
      from = found.end;
      return this.#range(found.start, found.end);
    });
  }

  /** Finds the shortest stretch that has the words in order. */
  #find(words: string[], from: number): { start: number; end: number } | undefined {
    const whole = words.join("");
    const exact = this.#letters.indexOf(whole, from);
    if (exact >= 0) return { start: exact, end: exact + whole.length };
    const [first = ""] = words;
    let best: { start: number; end: number } | undefined;
    for (let start = this.#letters.indexOf(first, from); start >= 0; start = this.#letters.indexOf(first, start + 1)) {
      let end = start;
      const complete = words.every((word) => {
        const gap = this.#letters.slice(end, end + GAP + word.length).indexOf(word);
        end += gap + word.length;
        return gap >= 0;
      });
      if (complete && end - start < (best ? best.end - best.start : 2 * whole.length)) best = { start, end };
    }
    return best;
  }

  /** Takes in the quotation marks and the full stop around the letters too. */
  #range(start: number, end: number): Range {
    const [first, from] = this.#position(start);
    const [last, to] = this.#position(end - 1);
    const range = new Range();
    range.setStart(first, from - (/[\p{Ps}\p{Pi}\p{Sc}"']*$/u.exec(first.data.slice(0, from))?.[0].length ?? 0));
    range.setEnd(last, to + 1 + (/^\p{P}*/u.exec(last.data.slice(to + 1))?.[0].length ?? 0));
    return range;
  }

  /** Where a letter is in the DOM. */
  #position(letter: number): [Text, number] {
    const { node, start } = this.#nodes.findLast(({ start }) => start <= letter) as { node: Text; start: number };
    let rest = letter - start;
    for (const word of node.data.matchAll(LETTERS)) {
      if (rest < word[0].length) return [node, word.index + rest];
      rest -= word[0].length;
    }
    return [node, 0];
  }
}
