import type { Item, Outline } from "./outline.js";

const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

const line = ({ text, place }: Item) => (place ? `${text} (${place})` : text);

/** Keeps Markdown from reading any of the text as markup. An underscore inside a word is none. */
function escaped(text: string): string {
  return oneLine(text)
    .replace(/[\\`*[\]<>&#|~$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^[-+]/gu, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}

function blocks(parts: string[]): string {
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

export function toMarkdown({ title, sections }: Outline): string {
  const body = sections.flatMap(({ heading, items }) => [
    heading && `## ${escaped(heading)}`,
    items.map((item) => `- ${escaped(line(item))}`).join("\n"),
  ]);
  return blocks([`# ${escaped(title) || "Summary"}`, ...body]);
}

export function toText({ title, sections }: Outline): string {
  const body = sections.flatMap(({ heading, items }) => [heading, items.map((item) => `- ${line(item)}`).join("\n")]);
  return blocks([oneLine(title), ...body]);
}

/** Only the title's first words, which no file system takes for a path or an extension. */
export function fileName({ title }: Outline, extension: string): string {
  const words = title.match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  const stem = [...words.slice(0, 8).join("-")].slice(0, 50).join("");
  return `${stem && `${stem}-`}summary.${extension}`;
}
