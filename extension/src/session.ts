import type { Source } from "pith-summarizer";
import { type Doc, pageOf } from "../../site/src/shared/documents.js";
import { withoutFragment } from "./protocol.js";
import { TabLink } from "./tab-link.js";

/** What is being summarized, and the tabs that it belongs to. */
export class Session {
  readonly links: TabLink[];
  /** Each document, with the tab that shows it unless it is a file. */
  readonly sources: { doc: Doc; link?: TabLink }[] = [];
  /** For each document, the offsets of its highlighted sentences, in order. */
  #highlighted: number[][] = [];

  constructor(tabIds: number[], onGone: () => void) {
    this.links = [...new Set(tabIds)].map((tabId) => new TabLink(tabId, onGone));
  }

  belongsTo(tabId: number | undefined): boolean {
    return this.links.some((link) => link.tabId === tabId);
  }

  highlight(sentences: readonly Source[]): void {
    this.#highlighted = this.sources.map(({ doc, link }, index) => {
      const own = sentences.filter(({ document }) => document === index).sort((a, b) => a.start - b.start);
      const texts = new Map(own.map(({ start, end }) => [start, doc.text.slice(start, end)]));
      link?.send({ kind: "highlight", sentences: [...texts.values()] });
      return [...texts.keys()];
    });
  }

  /** Brings a highlighted sentence's tab to the front, and scrolls to the sentence or turns to its page. */
  async reveal({ document, start }: Source): Promise<void> {
    const { doc, link } = this.sources[document] ?? {};
    if (!doc || !link) return;
    const page = pageOf(doc, start);
    // Chrome's viewer would turn only by reloading, which loses what the user has filled in.
    const url =
      import.meta.env.FIREFOX && page > 0 && link.url ? `${withoutFragment(link.url)}#page=${page}` : undefined;
    await chrome.tabs.update(link.tabId, { active: true, url });
    link.send({ kind: "reveal", index: this.#highlighted[document]?.indexOf(start) ?? -1 });
  }

  close(): void {
    for (const link of this.links) link.close();
  }
}
