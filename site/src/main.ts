import { type Analysis, load, type Pith, type Summary } from "pith-summarizer";
import sample from "../../testdata/harbour.md?raw";

function element<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

const text = element<HTMLTextAreaElement>("text");
const length = element<HTMLInputElement>("length");
const status = element("status");

let pith: Promise<Pith> | undefined;
let current: { source: string; analysis: Analysis } | undefined;
let latest = new AbortController();

function loaded(): Promise<Pith> {
  pith ??= load().catch((error) => {
    pith = undefined; // the next click tries again
    throw error;
  });
  return pith;
}

function tag(name: string, content: string): HTMLElement {
  return Object.assign(document.createElement(name), { textContent: content });
}

function show(source: string, summary: Summary | undefined): void {
  const points = summary?.points ?? [];
  const list = document.createElement("ul");
  list.append(...points.map((point) => tag("li", point.text)));
  element("summary").replaceChildren(list);
  const marked = document.createDocumentFragment();
  let at = 0;
  for (const { start, end } of points.flatMap((point) => point.sources.slice(0, 1))) {
    marked.append(source.slice(at, start), tag("mark", source.slice(start, end)));
    at = end;
  }
  element("source").replaceChildren(marked, source.slice(at));
  element("source-panel").hidden = element("length-control").hidden = points.length === 0;
  const count = points.length ? `${points.length} of ${summary?.sentences.length} sentences.` : "";
  status.textContent =
    [count, ...(summary?.notices ?? []).map((n) => n.message)].join(" ").trim() || "Paste some text first.";
}

/** Runs a step in place of the one before, and shows its failure. */
async function replace(step: (signal: AbortSignal) => Promise<void>): Promise<void> {
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  try {
    await step(signal);
  } catch (error) {
    if (signal.aborted) return;
    show("", undefined);
    status.textContent = (error as Error).message;
  }
}

function summarize(): Promise<void> {
  return replace(async (signal) => {
    const source = text.value;
    status.textContent = "Reading…";
    current?.analysis.dispose();
    current = undefined;
    current = { source, analysis: await (await loaded()).analyze(source, { signal }) };
    const summary = await current.analysis.summarize({ signal });
    length.max = String(Math.min(summary.sentences.length, Math.max(12, 3 * summary.points.length)));
    length.valueAsNumber = summary.points.length;
    show(source, summary);
  });
}

element("form").addEventListener("submit", (event) => {
  event.preventDefault();
  summarize();
});
element("sample").addEventListener("click", () => {
  text.value = sample;
  summarize();
});
length.addEventListener("input", () => {
  if (!current) return;
  const { source, analysis } = current;
  replace(async (signal) => show(source, await analysis.summarize({ sentences: length.valueAsNumber, signal })));
});
loaded().catch(() => {}); // a failure shows when the user asks for a summary
