import { decode } from "../decode.js";
import type { Reader } from "../protocol.js";

/** Plain text and Markdown are what Pith reads, so they pass through. */
export const read: Reader = async ({ bytes }) => {
  const text = decode(bytes);
  const [, frontMatter = "", opening = ""] = /^(?:---\n(.*?)\n---\n)?(.*)/s.exec(text.slice(0, 4096)) ?? [];
  const title =
    /^\s*# +(.+?)(?: +#+)? *$/m.exec(opening.trimStart().split("\n", 1).join())?.[1] ??
    /^\s*(.+)\n=+ *\n/.exec(opening)?.[1] ??
    /^title: *(["']?)(.+?)\1 *$/m.exec(frontMatter)?.[2];
  return { title: title?.trim(), text };
};
