import { DOMParser } from "linkedom";
import { decode } from "./decode.js";

/** Finds the elements of an XML file by name, whatever their prefix. A missing file has none. */
export function xmlElements(bytes: Uint8Array | undefined): (name: string) => Element[] {
  const document = new DOMParser().parseFromString(bytes ? decode(bytes) : "", "text/xml") as unknown as Document;
  const all = [...document.querySelectorAll("*")];
  return (name) => all.filter((element) => element.localName.replace(/^.*:/, "") === name);
}
