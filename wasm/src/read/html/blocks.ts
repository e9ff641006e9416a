// Turns a DOM into blocks.

import { splitLines } from "../limits.js";
import { type Block, collapse, tidy } from "../markdown.js";

const INLINE = new Set(
  `a abbr acronym b bdi bdo big cite code data dfn em font i img ins kbd label mark math mi mn mo mrow nobr picture q
  ruby s samp small span strike strong sub sup time tt u var wbr`.split(/\s+/),
);

const MAX_LIST_DEPTH = 4;

export const isElement = (node: Node): node is Element => node.nodeType === 1;

export function isHidden(element: Element): boolean {
  return (
    element.hasAttribute("hidden") ||
    /(?:^|[\s;])(display\s*:\s*none|visibility\s*:\s*hidden)/i.test(element.getAttribute("style") ?? "")
  );
}

/** Deleted text, and the marks that point to footnotes. */
function isSkipped(element: Element): boolean {
  if (["del", "script", "head", "title"].includes(element.localName) || isHidden(element)) return true;
  if (/noteref|pagebreak/.test(`${element.getAttribute("role")} ${element.getAttribute("epub:type")}`)) return true;
  const isMark = () => /^\W*((\d{1,3}|[a-z])\W*)?$/.test(element.textContent);
  if (element.localName === "sup") return Boolean(element.querySelector('a[href*="#"]')) && isMark();
  return (
    element.localName === "a" &&
    Boolean(element.getAttribute("href")?.includes("#")) &&
    Boolean(element.querySelector("sup")) &&
    isMark()
  );
}

const plainText = (element: Element) =>
  blocksOf(element)
    .flatMap((block) => (block.kind === "table" ? block.rows.flat() : block.text))
    .join(" ")
    .replaceAll("\n", " ");

/** The cells of a table of data, or nothing for one that only lays out a page. */
function dataRows(table: Element): string[][] | undefined {
  if (table.getAttribute("role") === "presentation" || table.querySelector("table")) return undefined;
  const rows = [...table.querySelectorAll("tr")]
    .map((row) => [...row.children].map(plainText))
    .filter((cells) => cells.some(Boolean));
  const full = rows.filter((cells) => cells.filter(Boolean).length > 1);
  const holdsProse = rows.some((cells) => cells.some((cell) => cell.length > 400));
  return full.length > 1 && full.length * 2 >= rows.length && !holdsProse ? rows : undefined;
}

/** Preformatted text is code, unless it reads as prose, as old mail archives and standards do. */
function isProse(pre: Element): boolean {
  const text = pre.textContent;
  const symbols = text.match(/[{}=<>_\\|#()[\];/$]/g)?.length ?? 0;
  return !pre.querySelector("code") && /\p{Ll}{2}\.\s+\p{Lu}/u.test(text) && symbols * 40 < text.length;
}

/** `origins` is told the element that each block came from. */
export function blocksOf(root: Element, origins?: Map<Block, Element>): Block[] {
  const blocks: Block[] = [];
  const lists: (number | undefined)[] = []; // the next number of each open list
  let marker: string | undefined; // of the item whose first text is still to come
  let quotes = 0;
  let open = ""; // "\n" is a <br>

  function flush(): void {
    const lines = splitLines(open).map(tidy).join("\n").trim();
    open = "";
    for (const text of lines ? lines.split(/\n{2,}/) : []) {
      const depth = Math.max(0, Math.min(lists.length - 1, MAX_LIST_DEPTH));
      blocks.push(
        marker ? { kind: "item", text: tidy(text), marker, depth, quotes } : { kind: "paragraph", text, quotes },
      );
      marker = undefined;
    }
  }

  function visitChildren(parent: Node): void {
    for (let node: Node | null = parent.firstChild; node; node = node.nextSibling) {
      if (node.nodeType === 3) open += collapse(node.textContent ?? "");
      if (!isElement(node) || isSkipped(node)) continue;
      if (node.localName === "br") open += "\n";
      else if (INLINE.has(node.localName) || node.localName.includes(":")) visitChildren(node);
      else {
        flush();
        const first = blocks.length;
        visitBlock(node);
        if (origins) for (const block of blocks.slice(first)) origins.set(block, origins.get(block) ?? node);
      }
    }
  }

  function visitBlock(element: Element): void {
    const name = element.localName;
    const rows = name === "table" && dataRows(element);
    if (rows) {
      const caption = element.querySelector("caption");
      if (caption) visitBlock(caption);
      blocks.push({ kind: "table", rows, quotes });
    } else if (/^h[1-6]$/.test(name)) {
      const text = plainText(element);
      if (text) blocks.push({ kind: "heading", level: Number(name[1]), text, quotes });
    } else if (name === "pre") {
      for (const br of element.querySelectorAll("br")) br.replaceWith("\n");
      const text = element.textContent.replace(/^\n+/, "").trimEnd();
      if (isProse(element)) open = text;
      else if (text) blocks.push({ kind: "code", text, quotes });
      flush();
    } else visitContainer(element);
  }

  function visitContainer(element: Element): void {
    const name = element.localName;
    const isList = name === "ul" || name === "ol";
    if (isList) lists.push(name === "ol" ? Number.parseInt(element.getAttribute("start") ?? "", 10) || 1 : undefined);
    if (name === "li") {
      const number = lists.at(-1);
      marker = number === undefined ? "-" : `${number}.`;
      if (number !== undefined) lists[lists.length - 1] = number + 1;
    }
    if (name === "blockquote") quotes++;
    visitChildren(element);
    flush();
    if (name === "blockquote") quotes--;
    if (name === "li") marker = undefined;
    if (isList) lists.pop();
  }

  visitChildren(root);
  flush();
  return blocks;
}

export const textLength = (node: Node) => node.textContent?.replace(/\s+/g, "").length ?? 0;

/** The share of an element's text that is in links. */
export function linkShare(element: Element): number {
  const linked = [...element.querySelectorAll("a[href]")].reduce((sum, link) => sum + textLength(link), 0);
  return linked / (textLength(element) || 1);
}
