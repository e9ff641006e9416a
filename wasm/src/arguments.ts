// Checks of JavaScript types. The values are Go's to judge.

import { PithError } from "./error.js";
import { Key } from "./key.js";
import type { Call, Module, Text } from "./protocol.js";
import type { CallOptions, Input } from "./types.js";

const INVALID = [0];
const REWRITTEN: unknown[] = ["concise", "headline", "abstract"];

/** An object whose content is its properties, which that of an array, a Set or a Map is not. */
const isRecord = (value: unknown) => Object.prototype.toString.call(value) === "[object Object]";

export function documentsOf(input: Input): Text {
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

export function textOf(text: string): Text {
  if (typeof text !== "string") throw new PithError("invalid_input", "The input must be a string.");
  return documentsOf(text);
}

export function checkCallOptions(options: CallOptions | undefined): void {
  if (!isRecord(options ?? {})) {
    throw new PithError("invalid_option", "The options must be an object, such as { sentences: 3 }.");
  }
  const { signal, onProgress } = options ?? {};
  if (
    signal != null &&
    (typeof signal.addEventListener !== "function" || typeof signal.removeEventListener !== "function")
  ) {
    throw new PithError("invalid_option", 'The option "signal" must be an AbortSignal.');
  }
  if (onProgress != null && typeof onProgress !== "function") {
    throw new PithError("invalid_option", 'The option "onProgress" must be a function.');
  }
}

/** Parts the options that stay on this thread from those that go to Go, as JSON, and says which module they need. */
export function splitOptions(
  options: CallOptions | undefined,
  method: Call["method"],
): { local: CallOptions; key?: Key; json: string; module: Module } {
  checkCallOptions(options);
  const { signal, onProgress, ...rest } = options ?? {};
  const fields: { key?: unknown; anonymize?: unknown; style?: unknown } = rest;
  let holder = fields;
  if (method !== "anonymize" && method !== "restore") {
    holder = {}; // here the key is among the options of `anonymize`
    const nested = fields.anonymize;
    if (isRecord(nested) && !(nested instanceof Key)) fields.anonymize = Object.assign(holder, nested);
  }
  const key = holder.key ?? undefined;
  if (key !== undefined && !(key instanceof Key)) {
    throw new PithError("invalid_key", "The key must come from newKey or loadKey.");
  }
  holder.key = undefined;
  const isFull = method === "concepts" || (method === "summarize" && REWRITTEN.includes(fields.style));
  return { local: { signal, onProgress }, key, json: jsonOf(fields), module: isFull ? "full" : "lite" };
}

function jsonOf(fields: object): string {
  try {
    return JSON.stringify(fields, keepInvalid);
  } catch (cause) {
    throw new PithError("invalid_option", "The options must be plain data that does not contain itself.", { cause });
  }
}

/**
 * JSON would turn NaN into null, drop a function and empty a Set, and each would pass as absent. Whatever is put in
 * their place here is valid for no option.
 */
function keepInvalid(_name: string, value: unknown): unknown {
  if (typeof value === "number") return Number.isFinite(value) ? value : INVALID;
  if (value == null || typeof value === "string" || typeof value === "boolean" || Array.isArray(value)) return value;
  return isRecord(value) ? value : INVALID;
}
