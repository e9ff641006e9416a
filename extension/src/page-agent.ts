// Runs in the page, and changes nothing in its DOM.

import { PageText } from "./page-text.js";
import { type Capture, type Command, CURRENT_HIGHLIGHT, HIGHLIGHT, type Part, withoutFragment } from "./protocol.js";

const isPdf = () => document.contentType === "application/pdf";

function capturePage(): Capture {
  if (isPdf()) return { kind: "pdf" };
  if (/^text\/(plain|markdown)/.test(document.contentType)) return { kind: "text", content: document.body.textContent };
  return { kind: "html", content: document.documentElement.outerHTML };
}

function captureSelection(range: Range | undefined): Capture {
  const text = getSelection()?.toString() ?? "";
  const node = range?.commonAncestorContainer;
  const element = node instanceof Element ? node : node?.parentElement;
  // Unless the page keeps its source's line breaks, each break ends a block.
  const keepsBreaks = element && getComputedStyle(element).whiteSpace.startsWith("pre");
  return { kind: "text", content: keepsBreaks ? text : text.replace(/(\r?\n)+/g, "\n\n") };
}

/** A link within the page changes the fragment, but so does an app that shows another page under the same address. */
function isStillAt(url: string): boolean {
  if (withoutFragment(location.href) !== withoutFragment(url)) return false;
  const isPlace = (address: string) => {
    const id = new URLSearchParams(`id=${new URL(address).hash.slice(1)}`).get("id"); // decodes, and never throws
    return !id || Boolean(document.getElementById(id) ?? document.getElementsByName(id)[0]);
  };
  return location.href === url || isPdf() || (isPlace(url) && isPlace(location.href));
}

function scrollTo(range: Range): void {
  const down = (top: number, height: number) =>
    ({ top: range.getBoundingClientRect().top - top - height / 3, behavior: "instant" }) as const;
  for (
    let box = range.startContainer.parentElement;
    box && box !== document.scrollingElement;
    box = box.parentElement
  ) {
    if (/auto|scroll/.test(getComputedStyle(box).overflowY))
      box.scrollBy(down(box.getBoundingClientRect().top, box.clientHeight));
  }
  scrollBy(down(0, innerHeight));
}

function paint(name: string, ranges: (Range | undefined)[]): void {
  const found = ranges.filter((range) => range !== undefined);
  if (found.length === 0) CSS.highlights.delete(name);
  else CSS.highlights.set(name, new Highlight(...found));
}

/** Serves the panel until either it or the page goes away. */
export function attend(port: chrome.runtime.Port): void {
  const url = location.href;
  const part = port.name as Part;
  const selection = getSelection();
  const selected = part === "selection" && selection?.rangeCount ? selection.getRangeAt(0).cloneRange() : undefined;
  let ranges: (Range | undefined)[] = [];

  function highlight(found: typeof ranges): void {
    ranges = found;
    paint(HIGHLIGHT, ranges);
    paint(CURRENT_HIGHLIGHT, []);
  }
  function leave(): void {
    removeEventListener("pagehide", leave);
    port.disconnect();
    highlight([]);
  }

  addEventListener("pagehide", leave);
  port.onDisconnect.addListener(leave);
  port.onMessage.addListener((command: Command) => {
    if (command.kind === "highlight") highlight(new PageText(selected).locate(command.sentences));
    else if (command.kind === "check") isStillAt(url) || leave();
    else {
      const range = ranges[command.index];
      paint(CURRENT_HIGHLIGHT, [range]);
      if (range) scrollTo(range);
    }
  });
  try {
    port.postMessage(part === "selection" ? captureSelection(selected) : capturePage());
  } catch {
    leave(); // a message has a limit on its size, and the panel would wait for ever
  }
}
