// The only thing that is stored. It holds no text, and nothing that would leave a name readable another day.

import type { Style } from "pith-summarizer";

/** Each style, as the user is offered it. */
export const STYLES: Record<Style, string> = {
  extract: "Extract: whole sentences",
  concise: "Concise: trimmed sentences",
  abstract: "Abstract: rewritten and joined",
  headline: "Headline: one line",
};

export interface Settings {
  heatMap: boolean;
  hideNames: boolean;
  style: Style;
}

const NAME = "pith-settings";
const VERSION = 1;

function stored(): Partial<Record<keyof Settings, unknown>> {
  try {
    const saved = JSON.parse(localStorage.getItem(NAME) ?? "");
    return saved.version === VERSION ? saved : {};
  } catch {
    return {}; // there are none, or storage is turned off
  }
}

const saved = stored();
const current: Settings = {
  heatMap: saved.heatMap === true,
  hideNames: saved.hideNames === true,
  style: (Object.keys(STYLES) as Style[]).find((style) => style === saved.style) ?? "extract",
};

export const settings: Readonly<Settings> = current;

export function changeSettings(changes: Partial<Settings>): void {
  Object.assign(current, changes);
  try {
    localStorage.setItem(NAME, JSON.stringify({ version: VERSION, ...current }));
  } catch {
    // They still hold until the page closes.
  }
}
