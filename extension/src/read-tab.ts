import { read, readHtml } from "pith-summarizer/read";
import type { Job } from "../../site/src/shared/activity.js";
import { type Doc, plainDoc } from "../../site/src/shared/documents.js";
import { countWords } from "../../site/src/shared/saving.js";
import { isWebPage, NeedsAccess, originOf } from "./access.js";
import type { Request } from "./protocol.js";
import type { TabLink } from "./tab-link.js";

/** A page with fewer words than this is a form, a menu or an error. */
const SHORTEST_ARTICLE = 30;

const FORBIDDEN = "The browser does not let Pith read this page. If it shows a file, use “Open a file”.";
const NO_ARTICLE = "Pith found no article on this page. To summarize part of it, select that and right-click.";

export async function readSelection(link: TabLink, selection: NonNullable<Request["selection"]>): Promise<Doc> {
  link.url = (await chrome.tabs.get(link.tabId)).url;
  const capture = await link.capture("selection");
  const text = selection.inTopFrame && capture?.kind === "text" && capture.content.trim();
  return plainDoc("Your selection", text || selection.text);
}

/** Reads the article or the PDF that a tab shows. */
export async function readTab(link: TabLink, job: Job): Promise<Doc> {
  const { url, discarded, title = "This page" } = await chrome.tabs.get(link.tabId);
  if (discarded) throw new Error("This tab is asleep. Open it, and then try again.");
  link.url = url;
  const capture = await link.capture("page");
  if (url && (capture ? capture.kind === "pdf" : await mayBePdf(url)))
    return { ...(await readPdf(url, job)), name: title };
  if (!capture || capture.kind === "pdf") throw new Error(FORBIDDEN);
  const doc =
    capture.kind === "html"
      ? { ...(await readHtml(capture.content, job.stage("Reading the page…"))), name: title }
      : plainDoc(title, capture.content);
  if (isTooShort(doc.text)) throw new Error(NO_ARTICLE);
  return doc;
}

/** Counts characters too, for the languages that are written without spaces. */
const isTooShort = (text: string) => countWords(text) < SHORTEST_ARTICLE && text.length < 10 * SHORTEST_ARTICLE;

/** Firefox lets no script into its PDF viewer, and lets the file be fetched only with leave for its site. */
async function mayBePdf(url: string): Promise<boolean> {
  if (!import.meta.env.FIREFOX || !isWebPage(url)) return false;
  if (await chrome.permissions.contains({ origins: [originOf(url)] })) return true;
  throw new NeedsAccess(url);
}

async function readPdf(url: string, job: Job) {
  const options = job.stage("Reading the PDF…");
  const response = await fetch(url, { cache: "force-cache", credentials: "include", signal: job.signal }).catch(
    () => {},
  );
  // A site may answer a second request for a PDF with its sign-in page.
  if (!response?.ok || response.headers.get("Content-Type")?.startsWith("text/html")) {
    throw new Error("Pith could not get this tab's PDF. Save it, and then use “Open a file”.");
  }
  return read(await response.blob(), options);
}
