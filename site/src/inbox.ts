import { type PithError, read } from "pith-summarizer/read";
import sample from "../../testdata/harbour.md?raw";
import type { Job } from "./shared/activity.js";
import { type Doc, plainDoc } from "./shared/documents.js";
import { button, counted, fileButton, fill, h, PRIVATE } from "./shared/dom.js";
import { readerWorker } from "./workers.js";

/** A paste longer than this joins the files, because a text box lays out all that it holds and would stall the page. */
const LONG_PASTE = 100_000;

interface Entry {
  name: string;
  /** Until it has been read, or has proved unreadable. */
  file?: File;
  doc?: Doc;
  failure?: string;
}

export interface InboxEvents {
  submit(): void;
  /** Everything has been removed. */
  clear(): void;
}

/** Where text is typed or pasted and files are dropped or picked. All that it holds is summarized together. */
export class Inbox {
  readonly #events: InboxEvents;
  #entries: Entry[] = [];
  #typed = plainDoc("Your text", "");
  #docs: readonly Doc[] = [];
  readonly #box = h("textarea", {
    ...PRIVATE,
    id: "text",
    ariaLabel: "Text",
    dir: "auto",
    placeholder: "Paste text here, or drop files: PDF, Word, EPUB, web pages, mail, captions, Markdown",
  });
  readonly #files = h("ul", { className: "row", ariaLabel: "Files", ariaLive: "polite", hidden: true });
  readonly #sample = button("Try a sample", () => this.#trySample(), { className: "link" });
  readonly #clear = button("Clear", () => this.#empty(), { className: "link" });
  readonly submitButton = h("button", { className: "primary" });
  readonly element = h(
    "form",
    { className: "card stack inbox" },
    this.#box,
    this.#files,
    h(
      "div",
      { className: "row" },
      this.submitButton,
      fileButton("Add files", (files) => this.#addFiles(files)),
      this.#sample,
      this.#clear,
    ),
  );

  constructor(events: InboxEvents) {
    this.#events = events;
    this.element.onsubmit = (event) => {
      event.preventDefault();
      events.submit();
    };
    this.#box.oninput = () => (this.isEmpty ? this.#empty() : this.#drawButtons());
    this.#box.onkeydown = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.element.requestSubmit();
    };
    document.addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
    document.addEventListener("drop", (event) => {
      document.body.classList.remove("dropping");
      this.#receive(event, event.dataTransfer);
    });
    document.addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.add("dropping");
    });
    document.addEventListener(
      "dragleave",
      (event) => event.relatedTarget || document.body.classList.remove("dropping"),
    );
    this.#draw();
  }

  get isEmpty(): boolean {
    return this.#entries.length === 0 && this.#box.value.trim() === "";
  }

  get hasNewFiles(): boolean {
    return this.#entries.some((entry) => entry.file && !entry.failure);
  }

  /** Reads the files that are new. It returns the very same list for as long as the documents are the same. */
  async documents(job: Job): Promise<readonly Doc[]> {
    for (const entry of this.#entries) {
      if (!entry.file) continue;
      try {
        const options = { ...job.stage(`Reading ${entry.name}…`), createWorker: readerWorker };
        entry.doc = { ...(await read(entry.file, options)), name: entry.name };
        entry.file = entry.failure = undefined;
      } catch (error) {
        job.signal.throwIfAborted();
        const { code, message } = error as PithError;
        entry.failure = message;
        if (code !== "load_failed") entry.file = undefined;
      }
      this.#draw();
    }
    job.signal.throwIfAborted();
    if (this.#typed.text !== this.#box.value) this.#typed = { ...this.#typed, text: this.#box.value };
    const docs = [...(this.#typed.text.trim() ? [this.#typed] : []), ...this.#entries.flatMap(({ doc }) => doc ?? [])];
    if (docs.length !== this.#docs.length || docs.some((doc, i) => doc !== this.#docs[i])) this.#docs = docs;
    return this.#docs;
  }

  /** Leaves out the longest file, so that the rest can go on. Returns whether there was one. */
  refuseLongest(reason: string): boolean {
    const length = (entry: Entry) => entry.doc?.text.length ?? 0;
    const [longest] = this.#entries.toSorted((a, b) => length(b) - length(a));
    if (!longest?.doc) return false;
    Object.assign(longest, { doc: undefined, failure: reason });
    this.#draw();
    return true;
  }

  #receive(event: Event, data: DataTransfer | null): void {
    const text = data?.getData("text/plain") ?? "";
    const files = [...(data?.files ?? [])];
    // Word processors put a picture of the text on the clipboard beside it.
    const isText = event.type === "paste" && text !== "" && files.every((file) => file.type.startsWith("image/"));
    const inBox = event.target === this.#box;
    const inOtherField =
      !inBox && (event.target as Element).matches?.("textarea, input:is([type=text], [type=search])");
    if (files.length > 0 && !isText) {
      event.preventDefault();
      this.#addFiles(files);
    } else if (text.length > LONG_PASTE && !inOtherField) {
      event.preventDefault();
      if (inBox) this.#box.setRangeText("");
      this.#add([{ name: "Pasted text", doc: plainDoc("Pasted text", text) }]);
    } else if (isText && !inBox && !inOtherField) {
      this.#box.focus(); // and the paste lands there
    }
  }

  #addFiles(files: File[]): void {
    this.#add(files.map((file) => ({ name: file.name, file })));
  }

  #add(entries: Entry[]): void {
    if (this.#box.value === sample) this.#box.value = "";
    this.#entries = [...this.#entries, ...entries];
    this.#draw();
    this.#events.submit();
  }

  #remove(entry: Entry): void {
    this.#entries = this.#entries.filter((other) => other !== entry);
    if (this.isEmpty) {
      this.#empty();
      return;
    }
    this.#draw();
    this.submitButton.focus();
    this.#events.submit();
  }

  #trySample(): void {
    this.#box.value = sample;
    this.#draw();
    this.submitButton.focus();
    this.#events.submit();
  }

  #empty(): void {
    this.#entries = [];
    this.#docs = [];
    if (this.#box.value.trim()) this.#box.value = ""; // otherwise its undo history is left alone
    this.#typed = { ...this.#typed, text: "" };
    this.#draw();
    this.#box.focus();
    this.#events.clear();
  }

  #draw(): void {
    const item = (entry: Entry) =>
      h(
        "li",
        { className: entry.failure ? "chip failed" : "chip" },
        h(
          "span",
          {},
          h("bdi", {}, entry.name),
          entry.failure && `: ${entry.failure}`,
          entry.doc?.pages.length
            ? h("span", { className: "quiet" }, ` ${counted(entry.doc.pages.length, "page")}`)
            : "",
        ),
        button("×", () => this.#remove(entry), { className: "link", ariaLabel: `Remove ${entry.name}` }),
      );
    fill(this.#files, this.#entries.map(item));
    this.#files.hidden = this.#entries.length === 0;
    this.#drawButtons();
  }

  #drawButtons(): void {
    this.#clear.hidden = this.isEmpty;
    this.#sample.hidden = !this.isEmpty;
  }
}
