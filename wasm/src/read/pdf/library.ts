// pdf.js, set up to extract text on this thread, which is already a worker.

// biome-ignore-all assist/source/organizeImports: the globals must come before pdf.js
import { restorePush } from "./globals.js";
import { getDocument, OPS, type PDFDocumentLoadingTask } from "pdfjs-dist/legacy/build/pdf.mjs";
// @ts-expect-error It has no types. Importing it tells pdf.js to start no worker of its own.
import * as pdfjsWorker from "pdfjs-dist/legacy/build/pdf.worker.mjs";

restorePush();
Object.assign(globalThis, { pdfjsWorker });

// pdf.js copies its text state by `Object.assign(Object.create(state), state)`. That gives every copy a shape of its
// own, which slows each glyph's code. A new state, with every field assigned, is the same copy.
const { create } = Object;
Object.create = (from, properties?: PropertyDescriptorMap) =>
  from && Object.hasOwn(from, "textHScale") && Object.hasOwn(from, "textLineMatrix")
    ? Reflect.construct(from.constructor, [])
    : create(from, properties as PropertyDescriptorMap);

export { OPS };

export function openPdf(data: Uint8Array): PDFDocumentLoadingTask {
  return getDocument({
    data,
    verbosity: 0,
    maxImageSize: 0, // no image is decoded
    disableFontFace: true,
    useSystemFonts: false,
    useWorkerFetch: false,
    useWasm: false,
  });
}
