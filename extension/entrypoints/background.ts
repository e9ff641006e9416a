import { defineBackground } from "wxt/utils/define-background";
import type { Handover, Request } from "../src/protocol.js";

/** Firefox has a sidebar where Chrome has a side panel. */
type Firefox = { sidebarAction: { open(): Promise<void> } };

export default defineBackground(() => {
  const waiting = new Map<number, Request>();

  function ask(tab: chrome.tabs.Tab | undefined, selection?: Request["selection"]): void {
    if (tab?.id === undefined || tab.id < 0) return;
    // Before any await: a panel opens only during the user's gesture.
    if (import.meta.env.FIREFOX) (chrome as unknown as Firefox).sidebarAction.open();
    else chrome.sidePanel.open({ windowId: tab.windowId });
    waiting.set(tab.windowId, { tabId: tab.id, selection });
    chrome.runtime.sendMessage<Handover>({ kind: "waiting" }).catch(() => {}); // a panel that is still opening will ask
  }

  chrome.action.onClicked.addListener((tab) => ask(tab));
  chrome.contextMenus.onClicked.addListener(({ selectionText = "", frameId }, tab) =>
    ask(tab, { text: selectionText, inTopFrame: !frameId }),
  );
  chrome.runtime.onMessage.addListener((message: Handover, _sender, reply) => {
    if (message.kind !== "take") return;
    reply(waiting.get(message.windowId));
    waiting.delete(message.windowId);
  });
  chrome.runtime.onInstalled.addListener(async () => {
    await chrome.contextMenus.removeAll(); // this runs when the browser updates too, and then the item exists
    chrome.contextMenus.create({ id: "selection", title: "Summarize selection with Pith", contexts: ["selection"] });
  });
});
