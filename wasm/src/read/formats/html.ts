import { Readability } from "@mozilla/readability";
import sniffEncoding from "html-encoding-sniffer";
import { decode } from "../decode.js";
import { blocksOf } from "../html/blocks.js";
import { parseHtml } from "../html/parse.js";
import { tidy, toMarkdown } from "../markdown.js";
import { tableNotices } from "../notices.js";
import type { Reader } from "../protocol.js";

export const read: Reader = async ({ bytes }) => {
  const document = parseHtml(decode(bytes, sniffEncoding(bytes, { defaultEncoding: "utf-8" })));
  const article = new Readability(document, { serializer: (node) => node as Element }).parse();
  const blocks = article?.content ? blocksOf(article.content) : [];
  const notices = blocks.length ? tableNotices(blocks) : [{ code: "no_article", message: "This page has no article." }];
  return { title: tidy(article?.title ?? ""), text: toMarkdown(blocks), notices };
};
