import { load, type Source } from "pith-summarizer";
import { read, readHtml } from "pith-summarizer/read";
import { Activity, type Job } from "../../../site/src/shared/activity.js";
import type { Doc } from "../../../site/src/shared/documents.js";
import { button, counted, fileButton, fill, h } from "../../../site/src/shared/dom.js";
import { lazyEngine } from "../../../site/src/shared/engine.js";
import { keyPanel } from "../../../site/src/shared/key-panel.js";
import { MapPanel } from "../../../site/src/shared/map/panel.js";
import { Names } from "../../../site/src/shared/names.js";
import { Scorer } from "../../../site/src/shared/scorer.js";
import { SummaryPanel } from "../../../site/src/shared/summary-panel.js";
import { tabList } from "../../../site/src/shared/tabs.js";
import { NeedsAccess, originOf, requestAccess } from "../../src/access.js";
import type { Handover, Request } from "../../src/protocol.js";
import { readSelection, readTab } from "../../src/read-tab.js";
import { Session } from "../../src/session.js";
import { type OpenTab, TabChooser } from "../../src/tab-chooser.js";
import type { TabLink } from "../../src/tab-link.js";

const engine = lazyEngine(load);
// Both workers start while the page is being captured. A failure shows when they are needed.
Promise.allSettled([engine(), readHtml("<p>Pith</p>")]);

let session: Session | undefined;
/** The session's documents, once they have all been read. */
let docs: readonly Doc[] = [];
let activeTab: number | undefined;

const activity = new Activity();
const names = new Names(engine);
const scorer = new Scorer(engine);
const reveal = (sentence: Source) => session?.reveal(sentence);
const host = { scorer, activity, names, onPick: reveal };
const summary = new SummaryPanel({ ...host, onShow: (_, origins) => session?.highlight(origins) });
const map = new MapPanel({ ...host, onShow: (sentences) => session?.highlight(sentences), onTurn: reveal });
let view: SummaryPanel | MapPanel = summary;

function refresh(): void {
  if (docs.length > 0) activity.run((job) => view.open(docs, job));
}

names.onStale = () => {
  if (docs.length > 0) for (const panel of [summary, map]) panel.withdraw();
  refresh();
};

const tabs = tabList(
  [
    { label: "Main points", panel: summary.element, view: summary },
    { label: "Concept map", panel: map.element, view: map },
  ],
  (chosen) => {
    view = chosen.view;
    refresh();
  },
);
const views = h("div", { className: "stack" }, tabs, summary.element, map.element);
const title = h("h1", { dir: "auto" });
const extras = h("div", { className: "stack" });
const result = h("div", { className: "stack" }, title, activity.alert, extras, views);
const idle = h(
  "div",
  { className: "stack" },
  h("h1", {}, "Pith"),
  h("p", {}, "Click Pith's button in the toolbar to summarize this tab, or select some text and right-click it."),
  h("p", { className: "quiet" }, "Nothing leaves your device."),
);
const keyDetails = h("details", {}, h("summary", {}, "Key and restoring names"));
// A panel closes without asking, so the way to save the key comes into sight as soon as it is needed.
keyDetails.append(keyPanel(names, activity, () => keyDetails.toggleAttribute("open", true)));
const chooser = new TabChooser(summarizeTabs);

/** A summary is shown only beside a tab that it belongs to. */
function draw(): void {
  result.hidden = !session?.belongsTo(activeTab);
  idle.hidden = !result.hidden;
}

function end(): void {
  activity.stop();
  session?.close();
  session = undefined;
  names.restart();
  docs = [];
  for (const part of [scorer, summary, map]) part.clear();
  views.hidden = true;
  extras.replaceChildren();
  draw();
}

/** Replaces the summary with one of the documents that `gather` adds to the session. */
function start(tabIds: number[], gather: (session: Session, job: Job) => Promise<void>): void {
  end();
  const started = new Session(tabIds, end);
  session = started;
  title.textContent = "Pith";
  draw();
  activity.run(async (job) => {
    await gather(started, job);
    job.signal.throwIfAborted();
    docs = started.sources.map(({ doc }) => doc);
    const [first] = docs;
    if (!first) return;
    title.textContent = docs.length > 1 ? counted(docs.length, "document") : first.title || first.name;
    views.hidden = false;
    await view.open(docs, job);
  });
}

/** Reads one of several, whose failure must not spoil the rest. */
async function attempt(name: string, job: Job, add: () => Promise<unknown>): Promise<void> {
  try {
    await add();
  } catch (error) {
    job.signal.throwIfAborted();
    extras.append(h("p", { className: "alert", role: "alert" }, `${name}: ${(error as Error).message}`));
  }
}

function summarizeRequest(request: Request): void {
  start([request.tabId], async ({ links, sources }, job) => {
    const link = links[0] as TabLink;
    try {
      sources.push({
        link,
        doc: await (request.selection ? readSelection(link, request.selection) : readTab(link, job)),
      });
    } catch (error) {
      if (error instanceof NeedsAccess && !job.signal.aborted) {
        const allow = () => withAccess({ origins: [error.origin] }, () => summarizeRequest(request));
        fill(extras, [button("Allow and summarize", allow, { className: "primary" })]);
      }
      throw error;
    }
  });
}

function summarizeTabs(tabs: OpenTab[]): void {
  withAccess({ origins: [...new Set(tabs.map((tab) => originOf(tab.url)))] }, async () => {
    const tabIds = tabs.map((tab) => tab.id);
    if (!tabIds.includes(activeTab as number)) await chrome.tabs.update(tabIds[0], { active: true });
    start(tabIds, async ({ links, sources }, job) => {
      for (const [i, link] of links.entries()) {
        await attempt(tabs[i]?.title ?? "", job, async () => sources.push({ link, doc: await readTab(link, job) }));
      }
    });
  });
}

function summarizeFiles(files: File[]): void {
  start([activeTab as number], async ({ sources }, job) => {
    for (const file of files) {
      const { name } = file;
      await attempt(name, job, async () =>
        sources.push({ doc: { ...(await read(file, job.stage(`Reading ${name}…`))), name } }),
      );
    }
  });
}

function withAccess(permissions: chrome.permissions.Permissions, action: () => unknown): void {
  activity.confirm(() => requestAccess(permissions).then(action));
}

document.querySelector("main")?.append(
  h(
    "div",
    { className: "row tools" },
    button("Several tabs", () => withAccess({ permissions: ["tabs"] }, () => chooser.open()), { className: "link" }),
    fileButton("Open a file", summarizeFiles, { className: "link" }),
  ),
  chooser.element,
  idle,
  result,
  keyDetails,
  activity.toast,
);
end();

chrome.tabs.query({ active: true, currentWindow: true }).then(([tab]) => {
  const { id, windowId } = tab as chrome.tabs.Tab;
  activeTab = id;
  async function take(): Promise<void> {
    const request = await chrome.runtime.sendMessage<Handover, Request | undefined>({ kind: "take", windowId });
    if (request) summarizeRequest(request);
  }
  chrome.tabs.onActivated.addListener((activated) => {
    if (activated.windowId !== windowId) return;
    activeTab = activated.tabId;
    draw();
  });
  chrome.runtime.onMessage.addListener((message: Handover) => void (message.kind === "waiting" && take()));
  take();
});
