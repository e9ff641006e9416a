// Parses HTML as a browser does, into a DOM that can run nothing and fetch nothing.

import { DOMParser } from "linkedom";
import { type DefaultTreeAdapterTypes, defaultTreeAdapter, parse } from "parse5";
import { PithError } from "../../error.js";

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

export function parseHtml(html: string): Document {
  let open = 0;
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPop: () => void open--,
    onItemPush() {
      if (++open > MAX_DEPTH) {
        throw new PithError("too_large", `This markup is nested over the limit of ${MAX_DEPTH} deep. Save it as text.`);
      }
    },
  };
  const document = new DOMParser().parseFromString("", "text/html") as unknown as Document;

  function copy(from: DefaultTreeAdapterTypes.ParentNode, to: Node, depth: number): void {
    for (const node of from.childNodes) {
      if ("value" in node) to.appendChild(document.createTextNode(node.value));
      if (!("tagName" in node)) continue;
      const isMetadata = node.attrs.some(({ value }) => value === "application/ld+json");
      if (DROPPED.has(node.tagName) && !isMetadata) continue;
      const element = to.appendChild(document.createElement(node.tagName));
      for (const { name, value } of node.attrs) element.setAttribute(name, value);
      const holdsElements = node.childNodes.some((child) => "tagName" in child);
      copy(node, depth >= FLAT_DEPTH && holdsElements ? to : element, depth + 1);
    }
  }

  copy(parse(html, { treeAdapter }), document, 0);
  return document;
}
