// The worker's side of `read`, the same for every host.

import { PithError } from "../error.js";
import { damaged, loaded, unsupported } from "./failures.js";
import { type Format, formatOf, stem } from "./format.js";
import type { Reader, Reply, Source } from "./protocol.js";

const READERS: Partial<Record<Format, () => Promise<{ read: Reader }>>> = {
  text: () => import("./formats/text.js"),
  HTML: () => import("./formats/html.js"),
};

export async function answer(source: Source, post: (reply: Reply) => void): Promise<void> {
  const progress = (done: number) => post({ kind: "progress", done });
  try {
    const reader = READERS[formatOf(source)];
    if (!reader) throw unsupported("this format");
    const { read } = await loaded(reader());
    const { title, text = "", pages = [], notices = [] } = await read(source, progress);
    progress(1);
    post({ kind: "result", reading: { title: title || stem(source.name), text, pages, notices } });
  } catch (error) {
    // A library's own message may quote the file.
    const { code, message } = error instanceof PithError ? error : damaged("file");
    post({ kind: "error", code, message });
  }
}
