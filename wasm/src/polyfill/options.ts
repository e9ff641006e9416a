// Converts arguments as Web IDL would.

import type { Settings, SummarizerCreateOptions } from "./types.js";

export function dictionary<T extends { signal?: AbortSignal }>(options: T | undefined): Partial<T> {
  if (options != null && typeof options !== "object") throw new TypeError("The options must be an object.");
  if (options?.signal !== undefined && typeof options.signal?.throwIfAborted !== "function") {
    throw new TypeError('The option "signal" must be an AbortSignal.');
  }
  return options ?? {};
}

/** The first choice is the default. */
function oneOf<T extends string>(name: string, value: unknown, choices: [T, ...T[]]): T {
  const choice = value === undefined ? choices[0] : choices.find((choice) => choice === `${value}`);
  if (!choice) throw new TypeError(`The option "${name}" must be one of: ${choices.join(", ")}.`);
  return choice;
}

/** A malformed tag is a RangeError. */
function languages(tags: readonly string[] | undefined): readonly string[] | null {
  if (tags === undefined) return null;
  if (typeof tags !== "object") throw new TypeError("Languages must be given as a list of tags.");
  const canonical = Intl.getCanonicalLocales([...tags].map(String));
  return canonical.length > 0 ? Object.freeze(canonical) : null;
}

export function settingsOf(options: SummarizerCreateOptions): Settings {
  const { type, format, length, preference, sharedContext = "", outputLanguage } = options;
  return {
    type: oneOf("type", type, ["key-points", "tldr", "teaser", "headline"]),
    format: oneOf("format", format, ["markdown", "plain-text"]),
    length: oneOf("length", length, ["short", "medium", "long"]),
    preference: oneOf("preference", preference, ["auto", "speed", "capability"]),
    sharedContext: `${sharedContext}`,
    expectedInputLanguages: languages(options.expectedInputLanguages),
    expectedContextLanguages: languages(options.expectedContextLanguages),
    outputLanguage: outputLanguage === undefined ? null : (languages([outputLanguage])?.[0] ?? null),
  };
}

export function isEnglish({ expectedInputLanguages, expectedContextLanguages, outputLanguage }: Settings): boolean {
  const tags = [expectedInputLanguages, expectedContextLanguages, outputLanguage].flatMap((tags) => tags ?? []);
  return tags.every((tag) => new Intl.Locale(tag).language === "en");
}
