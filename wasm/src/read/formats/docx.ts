import mammoth from "mammoth";
import { blocksOf, linkShare } from "../html/blocks.js";
import { parseHtml } from "../html/parse.js";
import { tidy, toMarkdown } from "../markdown.js";
import { leftOut, tableNotices } from "../notices.js";
import type { Reading } from "../types.js";
import type { Archive } from "../unpack.js";
import { checkXml, xmlElements } from "../xml.js";

const STYLES = [
  "p[style-name='Title'] => h1.title:fresh",
  "p[style-name^='toc '] => !",
  "p[style-name^='List Bullet'] => ul > li:fresh",
  "p[style-name^='List Number'] => ol > li:fresh",
];

/** The most characters in a bold paragraph that is taken for a heading. */
const MAX_HEADING = 120;

/** mammoth keeps insertions and drops deletions, so tracked changes read as accepted. */
export async function readDocx(bytes: Uint8Array, archive: Archive): Promise<Partial<Reading>> {
  checkXml([...archive].flatMap(([path, part]) => (/\.(xml|rels)$/i.test(path) ? [part] : [])));
  let images = 0;
  const convertImage = mammoth.images.imgElement(async () => {
    images++;
    return { src: "" };
  });
  // Its build for Node takes the first name, and its build for browsers the second.
  const input = { buffer: bytes, arrayBuffer: bytes.buffer as ArrayBuffer };
  const { value } = await mammoth.convertToHtml(input, {
    styleMap: STYLES,
    convertImage,
    includeEmbeddedStyleMap: false,
    transformDocument: withoutRepeatedNotes,
  });
  const document = parseHtml(value);
  for (const link of document.querySelectorAll('a[href^="#footnote-ref"], a[href^="#endnote-ref"]')) link.remove();
  for (const entry of document.querySelectorAll('a[href^="#_Toc"]')) {
    const paragraph = entry.closest("p");
    if (paragraph && linkShare(paragraph) > 0.7) paragraph.remove();
  }
  markBoldHeadings(document);
  joinCutParagraphs(document);
  const blocks = blocksOf(document.body);
  const property = (path: string, name: string) => xmlElements(archive.get(path))(name);
  const titles = [document.querySelector(".title"), ...property("docProps/core.xml", "title")];
  const opening = blocks[0]?.kind === "heading" ? blocks[0].text : undefined;
  return {
    title: titles.map((element) => tidy(element?.textContent ?? "")).find(Boolean) ?? opening,
    text: toMarkdown(blocks),
    notices: [
      ...tableNotices(blocks),
      ...leftOut(images, "image"),
      ...leftOut(property("word/comments.xml", "comment").length, "comment"),
    ],
  };
}

/** An element of mammoth's document. */
interface Part {
  type: string;
  noteType?: string;
  noteId?: string;
  children?: Part[];
}

/** mammoth writes a note out once for each reference to it. */
function withoutRepeatedNotes(part: Part, seen = new Set<string>()): Part {
  part.children &&= part.children.filter((child) => {
    if (child.type !== "noteReference") return withoutRepeatedNotes(child, seen);
    const note = `${child.noteType} ${child.noteId}`;
    return !seen.has(note) && seen.add(note);
  });
  return part;
}

/** Many writers make a heading by pressing Bold. */
function markBoldHeadings(document: Document): void {
  for (const paragraph of document.querySelectorAll("body > p")) {
    const text = tidy(paragraph.textContent);
    const bold = [...paragraph.querySelectorAll("strong")].map((run) => run.textContent).join("");
    const isBold = bold.replace(/\s/g, "") === text.replace(/\s/g, "");
    if (!isBold || text.length > MAX_HEADING || /[.,;!]$/.test(text)) continue;
    const heading = document.createElement("h2");
    for (const node of paragraph.childNodes) heading.append(node);
    paragraph.replaceWith(heading);
  }
}

/** A document that was converted from PDF has a paragraph end wherever a page did. */
function joinCutParagraphs(document: Document): void {
  let open: { paragraph: Element; text: string } | undefined;
  for (const paragraph of document.querySelectorAll("body > p")) {
    const text = paragraph.textContent.trim();
    const isCut =
      open &&
      open.paragraph === paragraph.previousElementSibling &&
      open.text.length > 60 &&
      /[\p{L},]$/u.test(open.text) &&
      /^\p{Ll}+ /u.test(text);
    if (open && isCut) {
      for (const node of [" ", ...paragraph.childNodes]) open.paragraph.append(node);
      open.text = text;
      paragraph.remove();
    } else open = { paragraph, text };
  }
}
