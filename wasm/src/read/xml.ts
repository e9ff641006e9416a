import { DOMParser } from "linkedom";
import { decode } from "./decode.js";
import { checkCount, checkDepth } from "./limits.js";

/** mammoth recurses for each level, and holds several objects for each element. */
const MAX_DEPTH = 256;
const MAX_ELEMENTS = 1_000_000;

const [OPEN, CLOSE, SLASH] = [0x3c, 0x3e, 0x2f];
/** A name starts with this letter or a later byte, which leaves out comments and declarations. */
const A = 0x41;

/** Refuses XML files that a parser would take too long over. It only counts tags, and does not parse. */
export function checkXml(files: Uint8Array[]): void {
  let elements = 0;
  for (const bytes of files) {
    let depth = 0;
    for (let i = 1; i < bytes.length; i++) {
      const before = bytes[i - 1];
      const byte = bytes[i] ?? 0;
      if ((before === OPEN && byte === SLASH) || (before === SLASH && byte === CLOSE)) depth = Math.max(0, depth - 1);
      else if (before === OPEN && byte >= A) {
        checkDepth(++depth, MAX_DEPTH);
        checkCount(++elements, MAX_ELEMENTS, "XML elements");
      }
    }
  }
}

/** Finds the elements of an XML file by name, whatever their prefix. A missing file has none. */
export function xmlElements(bytes: Uint8Array | undefined): (name: string) => Element[] {
  if (bytes) checkXml([bytes]);
  const document = new DOMParser().parseFromString(bytes ? decode(bytes) : "", "text/xml") as unknown as Document;
  const all = [...document.querySelectorAll("*")];
  return (name) => all.filter((element) => element.localName.replace(/^.*:/, "") === name);
}
