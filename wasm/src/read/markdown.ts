// Writes blocks of plain text as Markdown that means exactly that text.

import { splitLines } from "./limits.js";

export type Block = {
  /** How many quotations it lies within. */
  quotes?: number;
} & (
  | { kind: "paragraph" | "code"; text: string }
  | { kind: "heading"; text: string; level: number }
  | { kind: "item"; text: string; marker: string; depth: number }
  | { kind: "note"; text: string; label: string }
  | { kind: "table"; rows: string[][] }
);

/** Lone spaces are most of the whitespace, and are not matched, which is far quicker. */
export const collapse = (text: string) => text.replace(/\s{2,}|[^\S ]/g, " ");

/** Collapses whitespace, and drops soft hyphens, zero-width spaces and control characters. */
export const tidy = (text: string) => collapse(text.replace(/[\u00ad\u200b\ufeff]|[^\P{Cc}\s]/gu, "")).trim();

export const endsSentence = (text: string) => /[.!?…。]["'”’)\]]*$/.test(text.slice(-8));

/** Parts a line of plain text into its bullet or number, as Markdown has it, and the rest. */
export function listItem(line: string): { marker: string; text: string } | undefined {
  const [opening, number] = /^(?:[•◦▪■‣●○\uf0a7\uf0b7] ?|[-–*·] |(\d{1,2})[.)] )(?=.)/.exec(line) ?? [];
  return opening ? { marker: number ? `${number}.` : "-", text: line.slice(opening.length) } : undefined;
}

// Pith keeps a doubled backslash, as paths have them, so these go in code spans, which every reader keeps.
const UNESCAPABLE = /(?:\\{2,}|\\(?=[!-/:-@[-`{-~])|&#?\w{1,32};)+/;
// No more is escaped than must be: a backslash inside an address would keep it from being recognized and hidden.
const INLINE =
  /`|(?<! )\*|\*(?! )|(?<![\p{L}\p{N}_])_+|(?<!_)_+(?![\p{L}\p{N}_])|~{2,}|<(?=[A-Za-z/!?])|(?<=\])\(|\[(?=\^)/u;
const SPECIAL = new RegExp(`(${UNESCAPABLE.source})|${INLINE.source}`, "gu");
const OPENER = /^(?=#{1,6}( |$)|[>|]|[-+]( |$)|[-+ ]+$|\$\$|\[[ xX]\]|\[[^\]]*\]:)|(?<=^\d{1,9})(?=[.)]( |$))/;

export function escapeInline(text: string): string {
  return text.replace(SPECIAL, (match, literal) => (literal ? `\`${literal}\`` : match.replace(/./g, "\\$&")));
}

/** Escapes one line of plain text. */
export function escapeLine(text: string): string {
  return escapeInline(text).replace(OPENER, "\\");
}

function linesOf(block: Block): string[] {
  switch (block.kind) {
    case "paragraph":
      return block.text.split("\n").map(escapeLine);
    case "heading":
      return [`${"#".repeat(block.level)} ${escapeInline(block.text).replace(/(?<= )#(?=#*$)/, "\\#")}`];
    case "item":
      return [`${"   ".repeat(block.depth)}${block.marker} ${escapeLine(block.text)}`];
    case "note":
      return [`[^${block.label}]: ${escapeLine(block.text)}`];
    case "code": {
      const longest = (block.text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
      const fence = "`".repeat(longest + 1);
      return [fence, ...splitLines(block.text), fence];
    }
    case "table": {
      const row = (cells: string[]) =>
        `| ${cells.map((cell) => escapeInline(cell).replaceAll("|", "\\|")).join(" | ")} |`;
      const width = block.rows.reduce((most, cells) => Math.max(most, cells.length), 0);
      const header = Array.from({ length: width }, (_, column) => block.rows[0]?.[column] ?? "");
      return [row(header), row(header.map(() => "---")), ...block.rows.slice(1).map(row)];
    }
  }
}

/** Each block's Markdown, led by the line breaks that part it from the one before. */
export function pieces(blocks: Block[]): string[] {
  return blocks.map((block, i) => {
    const before = blocks[i - 1];
    const quotes = block.quotes ?? 0;
    const body = linesOf(block).map((line) => "> ".repeat(quotes) + line);
    if (!before) return body.join("\n");
    const tight = before.kind === "item" && block.kind === "item" && quotes === (before.quotes ?? 0);
    const blank = "> ".repeat(Math.min(quotes, before.quotes ?? 0)).trim();
    return `${tight ? "" : `\n${blank}`}\n${body.join("\n")}`;
  });
}

export const toMarkdown = (blocks: Block[]) => pieces(blocks).join("");
