#!/usr/bin/env node
// pith-read: any readable file to Markdown.

import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { stem } from "./file-name.js";
import { checkSize } from "./limits.js";
import { tidy, toMarkdown } from "./markdown.js";
import { read } from "./node.js";
import type { Reading } from "./types.js";

const HELP = `Usage: pith-read [--json] [FILE]

Writes a text, Markdown, HTML, PDF, DOCX, EPUB, EML, SRT or VTT file as Markdown.
With no file, or with -, it reads standard input. What it left out goes to standard error.

  --json         write { title, text, pages, notices }
  -h, --help     show this help
  -v, --version  show the version

Examples:
  pith-read report.pdf | pith --sentences 5
  pith-read letter.docx | pith anonymize --key key.json
`;

const OPTIONS = {
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

const CAUSES: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder. Name a file in it.",
  EACCES: "You have no permission to read this file.",
};

/** A terminal would obey control characters. */
const printable = (text: string) => text.replace(/[\v\f\x85]/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "");
const say = (message: string) => console.error(printable(`pith-read: ${message}`));

async function bytesOf(stream: AsyncIterable<Buffer>): Promise<Buffer<ArrayBuffer>> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkSize(size, "This file");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The text, under its title unless that is only the file's name or the text already opens with it. */
function titled({ title, text }: Reading, name: string): string {
  const heading = toMarkdown([{ kind: "heading", level: 1, text: tidy(title) }]);
  const opening = text.slice(0, 4096);
  const isShown = [title, heading.slice(2)].some(
    (form) => opening.includes(`# ${form}\n`) || opening.trimStart().startsWith(`${form}\n`),
  );
  return !text || title === stem(name) || isShown || (/^(---\n|\s*# )/.test(opening) && opening.includes(title))
    ? text
    : `${heading}\n\n${text}`;
}

async function main(): Promise<number> {
  let command: ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>>;
  try {
    command = parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    say(`${(error as Error).message.split(". ")[0]}. See pith-read --help.`);
    return 2;
  }
  const { values, positionals } = command;
  const [path = "-"] = positionals;
  if (values.help) process.stdout.write(HELP);
  else if (values.version) {
    console.log(JSON.parse(await readFile(new URL("../../../package.json", import.meta.url), "utf8")).version);
  } else if (positionals.length > 1 || (positionals.length === 0 && process.stdin.isTTY)) {
    say("Name one file. See pith-read --help.");
    return 2;
  } else return convert(path, Boolean(values.json));
  return 0;
}

async function convert(path: string, asJson: boolean): Promise<number> {
  const name = path === "-" ? "" : basename(path);
  try {
    const bytes = await bytesOf(path === "-" ? process.stdin : createReadStream(path));
    const reading = await read(new File([bytes], name));
    const output = asJson ? JSON.stringify(reading) : printable(titled(reading, name));
    process.stdout.write(output && !output.endsWith("\n") ? `${output}\n` : output);
    if (!asJson) for (const { message } of reading.notices) say(message);
    return 0;
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    say(`${name && `${path}: `}${CAUSES[code] ?? message}`);
    return 1;
  }
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") say(error.message);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});
process.exitCode = await main();
