import type { Notice, Source } from "pith-summarizer";

/** A document that has been read. */
export interface Doc {
  /** What the user knows it by: a file's name, or a tab's title. */
  name: string;
  title: string;
  text: string;
  /** Each page's offset into the text. */
  pages: readonly number[];
  notices: readonly Notice[];
}

export function plainDoc(name: string, text: string): Doc {
  return { name, title: "", text, pages: [], notices: [] };
}

/** The page that an offset is on, from 1, or 0 if the document has no pages. */
export function pageOf(doc: Doc, offset: number): number {
  return doc.pages.findLastIndex((start) => start <= offset) + 1;
}

/** Where a sentence is from, such as "minutes.pdf, page 3". A name may give someone away, so it can be left out. */
export function placeOf(source: Source | undefined, docs: readonly Doc[], anonymous: boolean): string {
  const doc = source && docs[source.document];
  if (!doc) return "";
  const name = anonymous ? `Document ${source.document + 1}` : doc.name;
  const page = pageOf(doc, source.start);
  return [docs.length > 1 && name, page > 0 && `page ${page}`].filter(Boolean).join(", ");
}
