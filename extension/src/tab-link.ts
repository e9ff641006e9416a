import { type Capture, type Command, CURRENT_HIGHLIGHT, HIGHLIGHT, type Part, withoutFragment } from "./protocol.js";

// Both colours are set, since the page's own may be anything.
const css = `::highlight(${HIGHLIGHT}) { background-color: #ffeaa6; color: #202624 }
::highlight(${CURRENT_HIGHLIGHT}) { background-color: #ffc94d; color: #202624 }`;

/** The panel's hold on what a tab shows now. */
export class TabLink {
  readonly tabId: number;
  /** Known only while Pith may read the tab. */
  url: string | undefined;
  readonly #onGone: () => void;
  #port: chrome.runtime.Port | undefined;
  #closed = false;

  /** `onGone` is called if the tab closes or shows something else. */
  constructor(tabId: number, onGone: () => void) {
    this.tabId = tabId;
    this.#onGone = onGone;
    chrome.tabs.onUpdated.addListener(this.#updated);
    chrome.tabs.onRemoved.addListener(this.#removed);
  }

  /** Returns nothing if the browser lets no script into the tab. */
  async capture(part: Part): Promise<Capture | undefined> {
    const target = { tabId: this.tabId };
    try {
      await chrome.scripting.executeScript({ target, files: ["/page.js"] });
    } catch {
      return;
    }
    if (this.#closed) return;
    chrome.scripting.insertCSS({ target, css }).catch(() => {}); // the page has gone, as the port will say
    const port = chrome.tabs.connect(this.tabId, { name: part, frameId: 0 });
    return new Promise((resolve) => {
      port.onMessage.addListener((capture: Capture) => {
        this.#port = port;
        if (this.#closed) port.disconnect();
        resolve(capture);
      });
      port.onDisconnect.addListener(() => {
        void chrome.runtime.lastError; // or Chrome logs it as unchecked
        if (this.#port) this.#gone();
        resolve(undefined);
      });
    });
  }

  send(command: Command): void {
    if (!this.#closed) this.#port?.postMessage(command);
  }

  /** Also takes the highlights off the page. */
  close(): void {
    this.#closed = true;
    this.#port?.disconnect();
    chrome.tabs.onUpdated.removeListener(this.#updated);
    chrome.tabs.onRemoved.removeListener(this.#removed);
  }

  #gone(): void {
    if (!this.#closed) this.#onGone();
  }

  readonly #updated = (tabId: number, change: chrome.tabs.OnUpdatedInfo, { url }: chrome.tabs.Tab) => {
    if (tabId !== this.tabId || !(change.status || change.url)) return;
    if (url && this.url && withoutFragment(url) !== withoutFragment(this.url)) this.#gone();
    else if (this.#port) this.send({ kind: "check" });
    else if (!url && change.status === "loading") this.#gone();
  };

  readonly #removed = (tabId: number) => tabId === this.tabId && this.#gone();
}
