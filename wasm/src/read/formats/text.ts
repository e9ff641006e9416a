import { decode } from "../decode.js";
import type { Reader } from "../protocol.js";
import type { Reading } from "../types.js";

/** Plain text and Markdown are what Pith reads, so they pass through. */
export const read: Reader = async ({ bytes }) => {
  const text = decode(bytes);
  const book = bookWithin(text);
  if (book) return book;
  const [, frontMatter = "", opening = ""] = /^(?:---\n(.*?)\n---\n)?(.*)/s.exec(text.slice(0, 4096)) ?? [];
  const title =
    /^\s*# +(.+?)(?: +#+)? *$/m.exec(opening.trimStart().split("\n", 1).join())?.[1] ??
    /^\s*(.+)\n=+ *\n/.exec(opening)?.[1] ??
    /^title: *(["']?)(.+?)\1 *$/m.exec(frontMatter)?.[2];
  return { title: title?.trim(), text };
};

/** Project Gutenberg's books mark where their own text starts and ends, between a header and a long licence. */
function bookWithin(text: string): Partial<Reading> | undefined {
  const mark = (edge: string) => new RegExp(`^\\*{3} ?${edge} OF TH(IS|E) PROJECT GUTENBERG.*$`, "m").exec(text);
  const [start, end] = [mark("START"), mark("END")];
  if (!start || !end || end.index < start.index) return undefined;
  return {
    title: /^Title: (.+)/m.exec(text.slice(0, start.index))?.[1]?.trim(),
    text: text.slice(start.index + start[0].length, end.index).trim(),
    notices: [{ code: "licence", message: "The publisher's header and licence were left out." }],
  };
}
