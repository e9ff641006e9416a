// The messages between the background, the panel and the script in a page.

/** What the user asked for, with the toolbar button, the shortcut or the context menu. */
export interface Request {
  tabId: number;
  /** As the browser gives it, which may be without its paragraph breaks. */
  selection?: { text: string; inTopFrame: boolean };
}

/** The background says that a request is waiting. A panel takes the one for its window, if there is one. */
export type Handover = { kind: "waiting" } | { kind: "take"; windowId: number };

/** The name of a port to a page, which says what the page is to send. */
export type Part = "page" | "selection";

/** The page's only message. It closes the port when it is no longer the page that it was. */
export type Capture = { kind: "pdf" } | { kind: "html" | "text"; content: string };

export type Command =
  | { kind: "highlight"; sentences: string[] }
  | { kind: "reveal"; index: number }
  /** The tab's address may have changed. */
  | { kind: "check" };

export const HIGHLIGHT = "pith-point";
export const CURRENT_HIGHLIGHT = "pith-current";

export const withoutFragment = (url: string) => url.replace(/#.*/, "");
