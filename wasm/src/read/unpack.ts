import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { encrypted } from "./failures.js";
import { checkCount, checkSize } from "./limits.js";

export type Archive = Map<string, Uint8Array>;

const MAX_ENTRIES = 20_000;

/** The files of a ZIP archive. The library stops at a file that outgrows the size declared for it. */
export async function unpack(bytes: Uint8Array): Promise<Archive> {
  const reader = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false });
  const entries = [];
  let size = 0;
  for await (const entry of reader.getEntriesGenerator()) {
    if (entry.encrypted) throw encrypted("archive");
    size += entry.uncompressedSize;
    checkSize(size, "Unpacked, this file");
    checkCount(entries.push(entry), MAX_ENTRIES, "packed files");
  }
  const archive: Archive = new Map();
  for (const entry of entries) {
    if (!entry.directory) archive.set(entry.filename, await entry.getData(new Uint8ArrayWriter()));
  }
  return archive;
}
