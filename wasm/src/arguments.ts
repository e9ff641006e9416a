// Checks of JavaScript types. The values are Go's to judge.

import { PithError } from "./error.js";
import { Key } from "./key.js";
import type { Call } from "./protocol.js";
import type { CallOptions, Input } from "./types.js";

export function documentsOf(input: Input): Pick<Call, "documents" | "size"> {
  const list = typeof input === "string" ? [{ text: input }] : input;
  const invalid = () =>
    new PithError("invalid_input", "The input must be a string, or an array of { title, text } with string values.");
  if (!Array.isArray(list)) throw invalid();
  let size = 0;
  const documents = Array.from(list, (document) => {
    const title: unknown = document?.title ?? "";
    const text: unknown = document?.text;
    if (typeof title !== "string" || typeof text !== "string") throw invalid();
    size += title.length + text.length;
    return { title, text };
  });
  return { documents, size };
}

export function textOf(text: string): Pick<Call, "documents" | "size"> {
  if (typeof text !== "string") throw new PithError("invalid_input", "The input must be a string.");
  return documentsOf(text);
}

export function checkCallOptions(options: CallOptions | undefined): void {
  if (typeof (options ?? {}) !== "object" || Array.isArray(options)) {
    throw new PithError("invalid_option", "The options must be an object, such as { sentences: 3 }.");
  }
  const { signal, onProgress } = options ?? {};
  if (signal != null && typeof signal.addEventListener !== "function") {
    throw new PithError("invalid_option", 'The option "signal" must be an AbortSignal.');
  }
  if (onProgress != null && typeof onProgress !== "function") {
    throw new PithError("invalid_option", 'The option "onProgress" must be a function.');
  }
}

/** Parts the options that stay on this thread from those that go to Go, as JSON. */
export function splitOptions(
  options: CallOptions | undefined,
  method: Call["method"],
): { local: CallOptions; key?: Key; json: string } {
  checkCallOptions(options);
  const { signal, onProgress, ...rest } = options ?? {};
  const fields: { key?: unknown; anonymize?: unknown } = rest;
  let holder = fields;
  if (method === "summarize" || method === "analyze") {
    holder = {}; // here the key is among the options of `anonymize`
    const nested = fields.anonymize;
    if (nested && typeof nested === "object" && !Array.isArray(nested) && !(nested instanceof Key)) {
      fields.anonymize = Object.assign(holder, nested);
    }
  }
  const key = holder.key ?? undefined;
  if (key !== undefined && !(key instanceof Key)) {
    throw new PithError("invalid_key", "The key must come from newKey or loadKey.");
  }
  holder.key = undefined;
  return { local: { signal, onProgress }, key, json: JSON.stringify(fields, keepInvalid) };
}

/** JSON would turn NaN into null and drop a function, and either would pass as absent. */
function keepInvalid(_name: string, value: unknown): unknown {
  const lost =
    typeof value === "number" ? !Number.isFinite(value) : ["function", "symbol", "bigint"].includes(typeof value);
  return lost ? [[]] : value;
}
