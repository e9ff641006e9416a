export type Child = Node | string | false | undefined;

/** Makes an element. Strings become text nodes, so nothing that a document holds is ever parsed as markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, children);
  return element;
}

export function fill(element: Element, children: Child[]): void {
  const fragment = document.createDocumentFragment();
  for (const child of children) if (child) fragment.append(child);
  element.replaceChildren(fragment);
}

export function button(label: string, onclick: () => void, properties: Partial<HTMLButtonElement> = {}) {
  return h("button", { type: "button", onclick, ...properties }, label);
}

export function checkbox(label: string, checked: boolean, change: (checked: boolean) => void) {
  const input = h("input", { type: "checkbox", checked, onchange: () => change(input.checked) });
  return { input, element: h("label", { className: "check" }, input, label) };
}

/** For every box that takes the user's words: a spelling service may be remote, and form history is storage. */
export const PRIVATE = { spellcheck: false, autocomplete: "off" } as const;

/** A button that opens the browser's file picker. */
export function fileButton(label: string, take: (files: File[]) => void, { multiple = true, className = "" } = {}) {
  const input = h("input", { type: "file", multiple, hidden: true });
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    input.value = ""; // so that the same file can be picked again
    if (files.length > 0) take(files);
  };
  return h(
    "span",
    {},
    button(label, () => input.click(), { className }),
    input,
  );
}

export function download(name: string, content: string, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Takes a promise because the clipboard must be claimed during the click, before the text may be ready. */
export async function copy(text: string | Promise<string>): Promise<void> {
  const blob = Promise.resolve(text).then((content) => new Blob([content], { type: "text/plain" }));
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  } catch (cause) {
    await blob; // whose own failure says more
    throw new Error("The browser did not let Pith copy. Save a file instead.", { cause });
  }
}

/** Listens for the user copying or dragging a selection that takes in any of an element, wherever it starts. */
export function onCopyOf(element: Element, listener: () => void): void {
  for (const event of ["copy", "dragstart"]) {
    document.addEventListener(event, () => {
      if (element.checkVisibility() && getSelection()?.containsNode(element, true)) listener();
    });
  }
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
