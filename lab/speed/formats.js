// Writes plain text as a file for each reader.

import { docx, epub, lines, paragraph, pdf, run } from "../../wasm/test/files.js";

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const wrapped = (text, width) => text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S+`, "g")) ?? [];
const groups = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
/** A paragraph is a line of the text, or up to four sentences of a long one. */
const paragraphs = (text) =>
  text.split(/\n+/).flatMap((line) => groups(line.split(/(?<=[.!?]) /), 4).map((group) => group.join(" ")));
const markup = (texts) => texts.map((text) => `<p>${escaped(text)}</p>`).join("\n");
const clock = (seconds) =>
  `${[seconds / 3600, (seconds / 60) % 60, seconds % 60].map((n) => String(Math.floor(n)).padStart(2, "0")).join(":")},000`;

/** By extension. */
export const FORMATS = {
  txt: (text) => text,
  html: (text) =>
    `<!doctype html><title>News</title><nav><a href="/">Home</a></nav><article>${markup(paragraphs(text))}</article>`,
  pdf(text) {
    const rows = paragraphs(text.replace(/[^\n -~]/g, "'")).flatMap((text) => [...wrapped(text, 78), ""]);
    return pdf(
      groups(rows, 54).map((page) => lines(page, 72, 72)),
      { packed: 1 },
    );
  },
  docx: (text) =>
    docx(
      paragraphs(text)
        .map((text) => paragraph(run(escaped(text))))
        .join(""),
    ),
  epub: (text) => epub("News", groups(paragraphs(text), 80).map(markup)),
  eml: (text) =>
    `Subject: News\nContent-Type: text/plain; charset=utf-8\n\n${paragraphs(text)
      .map((text) => wrapped(text, 72).join("\n"))
      .join("\n\n")}`,
  srt: (text) =>
    wrapped(text, 60)
      .map((cue, i) => `${i + 1}\n${clock(3 * i)} --> ${clock(3 * i + 3)}\n${cue}\n`)
      .join("\n"),
};
