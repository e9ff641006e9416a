import { load, type PithError } from "pith-summarizer";
import { AnonymizeView } from "./anonymize-view.js";
import { Inbox } from "./inbox.js";
import { installForOffline } from "./offline.js";
import { Activity, type Job } from "./shared/activity.js";
import type { Doc } from "./shared/documents.js";
import { h } from "./shared/dom.js";
import { lazyEngine } from "./shared/engine.js";
import { MapPanel } from "./shared/map/panel.js";
import { Names, NO_CORRECTIONS } from "./shared/names.js";
import { Scorer } from "./shared/scorer.js";
import { SummaryPanel } from "./shared/summary-panel.js";
import { tabList } from "./shared/tabs.js";
import { SourceView } from "./source-view.js";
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
const scorer = new Scorer(engine);
const source = new SourceView();
const anonymizer = new AnonymizeView(engine, activity, names);
const summary = new SummaryPanel({
  scorer,
  activity,
  names,
  onShow: ({ sentences }, origins) => source.show(docs, origins, sentences),
  onPick: (sentence) => source.goTo(sentence, "reveal"),
});
const map = new MapPanel({
  scorer,
  activity,
  names,
  onShow: (sentences) => source.show(docs, sentences),
  onTurn: (sentence) => source.goTo(sentence, "seek"),
  onPick: (sentence) => source.goTo(sentence, "reveal"),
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
  panel: h("div", { className: "columns" }, h("div", { className: "card" }, summary.element)),
  open: (job: Job) => summary.open(docs, job),
};
const anonymizeView = {
  label: "Anonymize",
  action: "Find names",
  panel: anonymizer.element,
  open: (job: Job) => anonymizer.open(docs, job),
};
const mapView = {
  label: "Concept map",
  action: "Draw the map",
  panel: h("div", { className: "columns map" }, h("div", { className: "card" }, map.element)),
  open: (job: Job) => map.open(docs, job),
};
const views = [summaryView, anonymizeView, mapView];
let view: typeof anonymizeView = summaryView;

function replaceDocs(next: readonly Doc[]): void {
  docs = next;
  names.restart();
  for (const part of [scorer, summary, source, anonymizer, map]) part.clear();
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
  if (docs.length > 0) for (const panel of [summary, map]) panel.withdraw();
  refresh();
};

const tabs = tabList(views, (chosen) => {
  view = chosen;
  if (view !== anonymizeView) view.panel.append(source.element);
  inbox.submitButton.textContent = view.action;
  refresh();
});
document
  .querySelector("main")
  ?.replaceChildren(tabs, inbox.element, activity.alert, ...views.map(({ panel }) => panel), activity.toast);
