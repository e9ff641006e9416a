import type { Summary } from "pith-summarizer";
import { type Doc, pageOf } from "../../site/src/shared/documents.js";
import { withoutFragment } from "./protocol.js";
import { TabLink } from "./tab-link.js";

/** One summary and the tabs that it belongs to. */
export class Session {
  readonly links: TabLink[];
  /** Each document, with the tab that shows it unless it is a file. */
  readonly sources: { doc: Doc; link?: TabLink }[] = [];
  #summary: Summary | undefined;

  constructor(tabIds: number[], onGone: () => void) {
    this.links = [...new Set(tabIds)].map((tabId) => new TabLink(tabId, onGone));
  }

  belongsTo(tabId: number | undefined): boolean {
    return this.links.some((link) => link.tabId === tabId);
  }

  highlight(summary: Summary): void {
    this.#summary = summary;
    for (const [document, { link }] of this.sources.entries()) {
      link?.send({ kind: "highlight", sentences: this.#pointsOf(document).map((point) => point.text) });
    }
  }

  /** Brings a point's tab to the front, and scrolls to the point or turns to its page. */
  async reveal(index: number): Promise<void> {
    const point = this.#summary?.points[index];
    const [source] = point?.sources ?? [];
    const { doc, link } = (source && this.sources[source.document]) ?? {};
    if (!point || !source || !doc || !link) return;
    const page = pageOf(doc, source.start);
    // Chrome's viewer would turn only by reloading, which loses what the user has filled in.
    const url =
      import.meta.env.FIREFOX && page > 0 && link.url ? `${withoutFragment(link.url)}#page=${page}` : undefined;
    await chrome.tabs.update(link.tabId, { active: true, url });
    link.send({ kind: "reveal", index: this.#pointsOf(source.document).indexOf(point) });
  }

  close(): void {
    for (const link of this.links) link.close();
  }

  #pointsOf(document: number) {
    return this.#summary?.points.filter((point) => point.sources[0]?.document === document) ?? [];
  }
}
