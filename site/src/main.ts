import { load, type PithError } from "pith-summarizer";
import { AnonymizeView } from "./anonymize-view.js";
import { Inbox } from "./inbox.js";
import { installForOffline } from "./offline.js";
import { Activity, type Job } from "./shared/activity.js";
import type { Doc } from "./shared/documents.js";
import { h } from "./shared/dom.js";
import { lazyEngine } from "./shared/engine.js";
import { Names, NO_CORRECTIONS } from "./shared/names.js";
import { SummaryPanel } from "./shared/summary-panel.js";
import { SourceView } from "./source-view.js";
import { tabList } from "./tabs.js";
import { engineWorker } from "./workers.js";

const engine = lazyEngine(async () => {
  const pith = await load({ createWorker: engineWorker });
  installForOffline(document.getElementById("offline") as HTMLElement);
  return pith;
});
engine().catch(() => {}); // a failure shows when the user asks for something

let docs: readonly Doc[] = [];
/** Whether the user has asked for a result, so that a view must fill itself when it is opened. */
let asked = false;

const activity = new Activity();
const names = new Names(engine);
const source = new SourceView();
const anonymizer = new AnonymizeView(engine, activity, names);
const summary = new SummaryPanel({
  engine,
  activity,
  names,
  onShow: (result) => source.show(docs, result),
  onPick: (point) => source.reveal(point),
});
const inbox = new Inbox({
  submit,
  clear() {
    asked = false;
    activity.stop();
    names.restart(NO_CORRECTIONS);
    replaceDocs([]);
  },
});

const summaryView = {
  label: "Main points",
  action: "Summarize",
  panel: h("div", { className: "columns" }, h("div", { className: "card" }, summary.element), source.element),
  open: (job: Job) => summary.open(docs, job),
};
const anonymizeView = {
  label: "Anonymize",
  action: "Find names",
  panel: anonymizer.element,
  open: (job: Job) => anonymizer.open(docs, job),
};
let view: typeof anonymizeView = summaryView;

function replaceDocs(next: readonly Doc[]): void {
  docs = next;
  names.restart();
  for (const part of [summary, source, anonymizer]) part.clear();
  document.body.classList.toggle("has-documents", asked && !inbox.isEmpty);
}

function submit(): void {
  asked = true;
  if (inbox.hasNewFiles) replaceDocs([]); // or the old result would pass for theirs while they are read
  activity.run(show);
}

async function show(job: Job): Promise<void> {
  const next = await inbox.documents(job);
  if (next !== docs) replaceDocs(next);
  if (inbox.isEmpty) throw new Error("Paste some text or add a file first.");
  try {
    if (docs.length > 0) await view.open(job);
  } catch (error) {
    const { code, message } = error as PithError;
    if (code !== "too_large" || !inbox.refuseLongest(message)) throw error;
    await show(job);
  }
}

function refresh(): void {
  if (asked && !inbox.isEmpty) submit();
}

names.onStale = () => {
  anonymizer.withdraw();
  if (docs.length > 0) summary.withdraw();
  refresh();
};

const tabs = tabList([summaryView, anonymizeView], (chosen) => {
  view = chosen;
  inbox.submitButton.textContent = view.action;
  refresh();
});
document
  .querySelector("main")
  ?.replaceChildren(tabs, inbox.element, activity.alert, summaryView.panel, anonymizeView.panel, activity.toast);
