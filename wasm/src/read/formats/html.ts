import sniffEncoding from "html-encoding-sniffer";
import { decode } from "../decode.js";
import { articleOf } from "../html/article.js";
import { parseHtml } from "../html/parse.js";
import { toMarkdown } from "../markdown.js";
import { tableNotices } from "../notices.js";
import type { Reader } from "../protocol.js";

export const read: Reader = async ({ bytes }) => {
  const document = parseHtml(decode(bytes, sniffEncoding(bytes, { defaultEncoding: "utf-8" })));
  const { title, blocks } = articleOf(document);
  const notices = blocks.length ? tableNotices(blocks) : [{ code: "no_article", message: "This page has no article." }];
  return { title, text: toMarkdown(blocks), notices };
};
