// Parses HTML as a browser does, into a DOM that can run nothing and fetch nothing.

import { DOMParser } from "linkedom";
import { type DefaultTreeAdapterTypes, defaultTreeAdapter, parse } from "parse5";
import { checkCount, checkDepth } from "../limits.js";

/** Elements that hold no running text. */
const DROPPED = new Set(
  "script style link template noscript svg canvas iframe object audio video select textarea button input rt rp annotation".split(
    " ",
  ),
);

/** The parser's time grows with the square of the depth, so deeper markup is refused. */
const MAX_DEPTH = 2000;
/** Below this depth elements are laid side by side, which keeps every later step linear. */
const FLAT_DEPTH = 64;
/** A parser may reopen every unclosed tag in each paragraph, so this is not bounded by the size of the file. */
const MAX_ELEMENTS = 500_000;
/** Only its start says anything of an element, and some of Readability's patterns are quadratic in an attribute. */
const MAX_ATTRIBUTE = 2000;
/** Pictures and fonts are most of a page that was saved as one file, and the parser takes them a letter at a time. */
const EMBEDDED = /(["'(=]data:[\w/+.-]{1,60};base64,)[\w+/=]+/g;

function treeOf(html: string): DefaultTreeAdapterTypes.Document {
  let [open, elements] = [0, 0];
  const count = <T>(node: T) => {
    checkCount(++elements, MAX_ELEMENTS, "HTML elements");
    return node;
  };
  // Text comes a word at a time, and a string that is built so takes many times its size. So it is joined in batches.
  let batch: { node: DefaultTreeAdapterTypes.TextNode; words: string[] } | undefined;
  const flush = () => {
    if (batch) batch.node.value += batch.words.join("");
    batch = undefined;
  };
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    createElement: (...tag) => count(defaultTreeAdapter.createElement(...tag)),
    createCommentNode: () => count(defaultTreeAdapter.createCommentNode("")),
    onItemPush: () => checkDepth(++open, MAX_DEPTH),
    onItemPop: () => void open--,
    insertText(parent, text) {
      const node = parent.childNodes.at(-1);
      if (!node || !("value" in node)) return defaultTreeAdapter.insertText(parent, text);
      if (batch?.node !== node) flush();
      batch ??= { node, words: [] };
      if (batch.words.push(text) === 1000) flush();
    },
    insertTextBefore(...where) {
      flush();
      defaultTreeAdapter.insertTextBefore(...where);
    },
  };
  const tree = parse(html.replace(EMBEDDED, "$1"), { treeAdapter });
  flush();
  return tree;
}

export function parseHtml(html: string): Document {
  const document = new DOMParser().parseFromString("", "text/html") as unknown as Document;

  function copy(from: DefaultTreeAdapterTypes.ParentNode, to: Node, depth: number): void {
    for (const node of from.childNodes) {
      if ("value" in node) to.appendChild(document.createTextNode(node.value));
      if (!("tagName" in node)) continue;
      const isMetadata = node.attrs.some(({ value }) => value === "application/ld+json");
      if (DROPPED.has(node.tagName) && !isMetadata) continue;
      const element = to.appendChild(document.createElement(node.tagName));
      for (const { name, value } of node.attrs) element.setAttribute(name, value.slice(0, MAX_ATTRIBUTE));
      const holdsElements = node.childNodes.some((child) => "tagName" in child);
      copy(node, depth >= FLAT_DEPTH && holdsElements ? to : element, depth + 1);
    }
  }

  copy(treeOf(html), document, 0);
  return document;
}
