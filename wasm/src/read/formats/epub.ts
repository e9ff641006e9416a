import { decode } from "../decode.js";
import { damaged, encrypted } from "../failures.js";
import { blocksOf, linkShare } from "../html/blocks.js";
import { parseHtml } from "../html/parse.js";
import { checkCount, MAX_LINES } from "../limits.js";
import { type Block, tidy, toMarkdown } from "../markdown.js";
import { leftOut, tableNotices } from "../notices.js";
import type { Reading } from "../types.js";
import type { Archive } from "../unpack.js";
import { xmlElements } from "../xml.js";

/** Marks of the parts of a book that are not its text. */
const APPARATUS = /\b(toc|landmarks|page-list|copyright-page|colophon|imprint|boilerplate|pagenum|caption)\b/;

export function readEpub(archive: Archive, progress: (done: number) => void): Partial<Reading> {
  const elements = (path: string) => xmlElements(archive.get(path));
  const root = elements("META-INF/container.xml")("rootfile")[0]?.getAttribute("full-path") ?? "";
  const book = elements(root);
  const paths = new Map(
    book("item").map((item) => [item.getAttribute("id"), resolve(item.getAttribute("href"), root)]),
  );
  const spine = new Set(book("itemref").map((reference) => paths.get(reference.getAttribute("idref")) ?? ""));
  const locked = elements("META-INF/encryption.xml")("CipherReference");
  if (locked.some((reference) => spine.has(resolve(reference.getAttribute("URI"), "")))) throw encrypted("book");
  if (spine.size === 0) throw damaged("book");

  let [images, captions, count] = [0, 0, 0];
  const blocks = [...spine].flatMap((path, i): Block[] => {
    const bytes = archive.get(path);
    if (!bytes) throw damaged("book");
    const { body } = parseHtml(closeEmptyElements(decode(bytes)));
    captions += body.querySelectorAll("figcaption, .caption").length;
    for (const element of body.querySelectorAll("*")) {
      const marks = ["epub:type", "role", "class"].map((name) => element.getAttribute(name)).join(" ");
      if (["nav", "figcaption"].includes(element.localName) || APPARATUS.test(marks)) element.remove();
    }
    for (const list of body.querySelectorAll("table, ul, ol")) if (linkShare(list) > 0.7) list.remove();
    images += body.querySelectorAll("img").length;
    progress(0.1 + (0.9 * i) / spine.size);
    const chapter = blocksOf(body);
    count += chapter.length;
    checkCount(count, MAX_LINES, "lines");
    return chapter;
  });
  return {
    title: tidy(book("title")[0]?.textContent ?? ""),
    text: toMarkdown(blocks),
    notices: [...tableNotices(blocks), ...leftOut(images, "image"), ...leftOut(captions, "caption")],
  };
}

/** A percent sign that escapes nothing stands for itself. */
const resolve = (href: string | null, base: string) =>
  decodeURIComponent(new URL(href ?? "", `file:///${base}`).pathname.slice(1).replace(/%(?![\da-f]{2})/gi, "%25"));

/** To an HTML parser, XHTML's <title/> would open an element that swallows the chapter. */
const closeEmptyElements = (xhtml: string) => xhtml.replace(/<(?!br\b)([\w:]+)(\s[^<>]*)?\/>/g, "<$1$2></$1>");
