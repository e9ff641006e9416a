import type { Block } from "./markdown.js";
import type { Notice } from "./types.js";

const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/** Says that so many of something were left out, if any were. */
export function leftOut(n: number, noun: string, of = ""): Notice[] {
  const message = `${count(n, noun)} ${n === 1 ? "was" : "were"} left out${of && ` of ${of}`}.`;
  return n > 0 ? [{ code: `${noun}s`, message }] : [];
}

/** Tables stay in the Markdown, where they can be anonymized, but no summary draws on them. */
export function tableNotices(blocks: Block[]): Notice[] {
  return leftOut(blocks.filter((block) => block.kind === "table").length, "table", "what is summarized");
}

/** Names the pages that could not be read, as in "Pages 2, 5–7". */
export function pageNotices(code: string, pages: number[], reason: string): Notice[] {
  const ranges = pages.flatMap((page, i) => {
    const [opens, closes] = [pages[i - 1] !== page - 1, pages[i + 1] !== page + 1];
    return opens ? `${i > 0 ? ", " : ""}${page}` : closes ? `–${page}` : [];
  });
  const [noun, verb] = pages.length === 1 ? ["Page", "is"] : ["Pages", "are"];
  return pages.length
    ? [{ code, message: `${noun} ${ranges.join("")} ${verb} ${reason}, and could not be read.` }]
    : [];
}
