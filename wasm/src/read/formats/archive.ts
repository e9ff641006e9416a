import { loaded, unsupported } from "../failures.js";
import type { Reader } from "../protocol.js";
import { unpack } from "../unpack.js";

export const read: Reader = async ({ bytes }, progress) => {
  const archive = await unpack(bytes);
  progress(0.1);
  if (archive.has("META-INF/container.xml")) return (await loaded(import("./epub.js"))).readEpub(archive, progress);
  const isWord = [...archive.keys()].some((path) => /^word\/document\d*\.xml$/.test(path));
  if (isWord) return (await loaded(import("./docx.js"))).readDocx(bytes, archive);
  throw unsupported("archives, slides, spreadsheets or OpenDocument files");
};
