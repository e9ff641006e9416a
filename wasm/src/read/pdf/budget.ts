// Bounds what pdf.js unpacks. It has no option for that, and a kilobyte of PDF can unpack to a terabyte.

import { checkSize, MB } from "../limits.js";

const MAX_UNPACKED = 500 * MB;

/**
 * Runs `work` while the two ways in which pdf.js unpacks are metered: the host's DecompressionStream, and its own
 * decoders, which copy their output each time that they double its buffer. pdf.js swallows the errors thrown there,
 * so `work` is given the check, to stop early.
 */
export async function withinBudget<T>(work: (check: () => void) => Promise<T>): Promise<T> {
  let spent = 0;
  const spend = (bytes = 0) => {
    spent += bytes;
    checkSize(spent, "Unpacked, this PDF", MAX_UNPACKED);
  };
  const Unmetered = DecompressionStream;
  const { set } = Uint8Array.prototype;
  globalThis.DecompressionStream = class {
    readonly readable: ReadableStream;
    readonly writable: WritableStream;

    constructor(format: CompressionFormat) {
      const { readable, writable } = new Unmetered(format);
      const meter = new TransformStream({
        transform(chunk: Uint8Array<ArrayBuffer>, controller) {
          spend(chunk.length);
          controller.enqueue(chunk);
        },
      });
      [this.readable, this.writable] = [readable.pipeThrough(meter), writable];
    }
  };
  Uint8Array.prototype.set = function (source, offset) {
    if (source.length >= MB) spend(source.length);
    set.call(this, source, offset);
  };
  try {
    return await work(spend);
  } finally {
    globalThis.DecompressionStream = Unmetered;
    Reflect.deleteProperty(Uint8Array.prototype, "set"); // it inherits the real one
    spend();
  }
}
