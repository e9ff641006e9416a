import { decodeHTML } from "entities/decode";
import { decode } from "../decode.js";
import { damaged } from "../failures.js";
import { splitLines } from "../limits.js";
import { endsSentence, tidy, toMarkdown } from "../markdown.js";
import type { Reader } from "../protocol.js";

interface Line {
  text: string;
  /** Seconds of silence before it. */
  pause: number;
}

const TIME = String.raw`((?:\d+:){1,2}\d+(?:[.,]\d+)?)`;
const TIMING = new RegExp(String.raw`^\s*${TIME}\s*--?>\s*${TIME}`);
// A speaker opens each of their paragraphs, so a name has a bounded length.
const VOICE = /<v(?:\.[^\s<>]*)?\s([^<>]{1,100})>/;
const LABEL = /^(\p{Lu}[\p{L}.'’-]{0,40}(?: [\p{Lu}\d][\p{L}\d.'’-]{0,40}){0,3}):(?: |$)/u;
const TURN = /^(>>+|[-–]) ?(?=\D)/;
const TAGS = /<\/?(?:[cibuv]|font|lang|ruby|rt)(?:[.\s][^<>]*)?>|<[\d:.]+>|\{\\[^{}]*\}/gi;
const SOUNDS = /\[[^[\]]*\]|^\([^()]*\)$|[♪♫]/g;

/** A silence of this many seconds ends a paragraph. */
const PAUSE = 2;
/** Captions without punctuation are cut at this many characters, as nothing else would part them. */
const UNPUNCTUATED_LENGTH = 160;

export const read: Reader = async ({ bytes }) => {
  const source = decode(bytes);
  const lines = spokenLines(source);
  if (lines.length === 0 && !/^\s*(WEBVTT|$)/.test(source)) throw damaged("caption file");
  const isPunctuated = lines.filter(({ text }) => /[.!?。](\s|$)/.test(text)).length * 20 >= lines.length;
  const paragraphs: { speaker: string; parts: string[]; length: number }[] = [];
  for (const line of lines) {
    const spoken = tidy(decodeHTML(line.text.replace(TAGS, "")));
    const unmarked = spoken.replace(TURN, "");
    const voice = VOICE.exec(line.text)?.[1];
    const label = voice ? null : LABEL.exec(unmarked);
    const text = tidy(unmarked.slice(label?.[0].length).replace(SOUNDS, ""));
    let open = paragraphs.at(-1);
    const isTurn = unmarked !== spoken;
    const speaker = voice ? tidy(decodeHTML(voice)) : (label?.[1] ?? (isTurn ? "" : (open?.speaker ?? "")));
    const isOver = isPunctuated
      ? line.pause >= PAUSE && endsSentence(open?.parts.at(-1) ?? "")
      : line.pause >= PAUSE || (open?.length ?? 0) > UNPUNCTUATED_LENGTH;
    if (!open || isTurn || isOver || speaker !== open.speaker) {
      open = { speaker, parts: [], length: 0 };
      paragraphs.push(open);
    }
    if (text) open.parts.push(text);
    open.length += text.length;
  }
  const texts = paragraphs.flatMap(({ speaker, parts }) =>
    parts.length ? (speaker && `${speaker}: `) + parts.join(" ") : [],
  );
  return { text: toMarkdown(texts.map((text) => ({ kind: "paragraph", text }))) };
};

const seconds = (time = "") => time.split(":").reduce((sum, part) => sum * 60 + Number(part.replace(",", ".")), 0);

/** The lines of every cue, without those that rolling captions repeat. */
function spokenLines(source: string): Line[] {
  const rows = splitLines(source);
  const lines: Line[] = [];
  let [inCue, hasText, pause, end, last] = [false, false, 0, 0, ""];
  rows.forEach((row, i) => {
    const timing = TIMING.exec(row);
    const isCounter = /^\s*\d+\s*$/.test(row) && TIMING.test(rows[i + 1] ?? "");
    if (timing) [inCue, hasText, pause, end] = [true, false, seconds(timing[1]) - end, seconds(timing[2])];
    else if (!row.trim()) inCue &&= !hasText && row !== "";
    else if (inCue && !isCounter) {
      const words = tidy(row.replace(TAGS, ""));
      const isRepeat = !hasText && words === last && pause < 0.1 && !VOICE.test(row);
      if (!isRepeat) lines.push({ text: row, pause });
      [hasText, pause, last] = [true, 0, words];
    }
  });
  return lines;
}
