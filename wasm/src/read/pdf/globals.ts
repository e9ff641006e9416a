// What pdf.js expects of its host as it loads, and Node 20 lacks. Only the worker's globals change.

const host = globalThis as { DOMMatrix?: unknown };
host.DOMMatrix ??= class {}; // for drawing, which is never done

(Promise as { withResolvers?: unknown }).withResolvers ??= () => {
  const settlers = {};
  const promise = new Promise((resolve, reject) => Object.assign(settlers, { resolve, reject }));
  return { promise, ...settlers };
};

const { push } = Array.prototype;

/** Its polyfills replace `push` with a far slower one, for a corner of the standard that nothing here meets. */
export function restorePush(): void {
  Array.prototype.push = push;
}
