// The worker's side of `read`, the same for every host.

import { PithError } from "../error.js";
import { damaged, loaded } from "./failures.js";
import { stem } from "./file-name.js";
import { type Format, formatOf } from "./format.js";
import type { Reader, Reply, Source } from "./protocol.js";

const READERS: Record<Format, () => Promise<{ read: Reader }>> = {
  text: () => import("./formats/text.js"),
  HTML: () => import("./formats/html.js"),
  PDF: () => import("./formats/pdf.js"),
  archive: () => import("./formats/archive.js"),
  mail: () => import("./formats/mail.js"),
  captions: () => import("./formats/captions.js"),
};

export async function answer(source: Source, post: (reply: Reply) => void): Promise<void> {
  const progress = (done: number) => post({ kind: "progress", done });
  try {
    const { read } = await loaded(READERS[formatOf(source)]());
    progress(0);
    const { title, text = "", pages = [], notices = [] } = await read(source, progress);
    progress(1);
    post({ kind: "result", reading: { title: title || stem(source.name), text, pages, notices } });
  } catch (error) {
    // A library's own message may quote the file.
    const { code, message } = error instanceof PithError ? error : damaged("file");
    post({ kind: "error", code, message });
  }
}
