// Spoils files of every format. To search for longer: FUZZ_SEED=2 FUZZ_RUNS=5000 node --test wasm/test/fuzz.test.js

import assert from "node:assert/strict";
import { test } from "node:test";
import { PithError, read } from "pith-summarizer/read";
import { bookParts, line, lines, PICTURE, paragraph, pdf, run, wordParts, zip } from "./files.js";

const { FUZZ_SEED = 1, FUZZ_RUNS = 200 } = process.env;
const REFUSALS = ["damaged", "not_text", "unsupported_format", "encrypted", "scanned", "too_large"];
const PROSE = "The trustees, who met on Monday, voted to sell the boathouse before the winter.";

/** Whole numbers below `n`, by Lehmer's generator. */
function generator(seed) {
  let state = 1_000_003 * seed;
  return (n) => {
    state = (state * 48271) % 0x7fffffff;
    return state % n;
  };
}

const SCRAPS = ["-1", "0", "99999999999", "1e308", "\0", "\xff", "\n", "\r", ...`<>&"'()[]%/\\=`, "&#0;", "&#xd800;"];

/** Makes a few edits to bytes that are held as Latin-1. */
function spoil(text, random) {
  for (let edits = 1 + random(4); edits > 0; edits--) {
    const at = random(text.length + 1);
    const [head, tail] = [text.slice(0, at), text.slice(at)];
    const stretch = text.slice(random(text.length + 1)).slice(0, 1 + random(40));
    text = [
      () => head,
      () => head + tail.slice(1 + random(30)),
      () => head + String.fromCharCode(random(256)) + tail.slice(1),
      () => head + SCRAPS[random(SCRAPS.length)] + tail,
      () => head + tail.replace(/\d+/, () => SCRAPS[random(4)]),
      () => head + tail.replace(/\d/, random(10)), // which moves no offset
      () => head + stretch + tail.slice(stretch.length),
      () => head + stretch.repeat(1 + random(50)) + tail,
    ][random(8)]();
  }
  return text;
}

const spoilt = (content, random) => Buffer.from(spoil(Buffer.from(content).toString("latin1"), random), "latin1");
const plain = (content) => (random) => spoilt(content, random);

/** Spoils one member of an archive, or now and then the archive itself. */
const packed = (members) => async (random) => {
  const pack = (members) => zip(members, { level: 0, lastModDate: new Date(2020, 0, 1, 12), extendedTimestamp: false });
  if (random(4) === 0) return spoilt(await pack(members), random);
  const path = Object.keys(members)[random(Object.keys(members).length)];
  return pack({ ...members, [path]: new Uint8Array(spoilt(members[path], random)) });
};

const MARKUP = `<h1>Café</h1><p>${PROSE}<sup><a href="#n">1</a></sup></p><ol start="3"><li>${PROSE}<ul><li>Oars</li></ul></li></ol>
  <blockquote><pre>a = 1;<br/></pre></blockquote><table><caption>Fees</caption><tr><td>A</td><td>1</td></tr><tr><td>B</td><td>2</td></tr></table>`;
const cell = `<w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr>${paragraph(run("Rent"))}</w:tc>`;
const PAGES = [
  [
    line("Minutes", 140, 90, 18, "B"),
    lines([PROSE, "and so on, to the boat-", "house."], 60, 130),
    line("1", 300, 760),
  ],
  [PICTURE],
  [lines(["\x95 trawlers", "\x95 yachts"], 60, 130), lines([PROSE.slice(0, 35), PROSE.slice(35, 70)], 320, 130)],
];

const FILES = {
  "a.md": plain(`---\ntitle: "Café"\n---\n# Minutes #\n\n\x1b[31m${PROSE}\r\n\r\n- One\n- Two\n`),
  "a.html": plain(`<!doctype html><meta charset="utf-8"><title>Café | News</title><nav><a href="/">Home</a></nav>
    <script type="application/ld+json">{"@context": "https://schema.org", "@type": "Article", "name": "Café"}</script>
    <article class="post">${MARKUP}<img src="a.png"><svg><title>A</title></svg></article>`),
  "a.pdf": plain(pdf(PAGES)),
  "packed.pdf": plain(pdf(PAGES, { packed: 1 })),
  "a.docx": packed(
    wordParts(
      `${paragraph(run("Lease"), "Title") + paragraph(run(PROSE) + run("Keys", "<w:b/>"))}<w:tbl>${`<w:tr>${cell + cell}</w:tr>`.repeat(2)}</w:tbl>`,
    ),
  ),
  "a.epub": packed(bookParts("Café", [MARKUP, `<p>${PROSE}</p>`])),
  "a.eml": plain(`From: A <a@example.com>\nSubject: =?utf-8?q?Caf=C3=A9?=\nContent-Type: multipart/mixed; boundary=x\n
--x\nContent-Type: text/plain; charset=windows-1252\nContent-Transfer-Encoding: quoted-printable\n\nIt=92s\n-- \nA\n> 1. B
--x\nContent-Type: text/html\nContent-Transfer-Encoding: base64\n\n${btoa(`<p>${PROSE}`)}
--x\nContent-Type: message/rfc822\n\nDate: Mon, 4 Jan 2027 10:00:00 +0000\nSubject: Fwd: B\n\n${PROSE}\n--x--`),
  "a.vtt": plain(`WEBVTT\n\n1\n00:01.000 --> 00:02.000\n<v Ann Lee>We met <i>at</i> &amp; [Music]\n
2\n00:00:05,000 --> 00:00:06,000\n>> BO: ${PROSE}\n`),
};

for (const [name, make] of Object.entries(FILES)) {
  test(`a spoilt ${name} gives text or a refusal`, async () => {
    const random = generator(Number(FUZZ_SEED));
    const outcomes = new Set();
    for (let i = 0; i < FUZZ_RUNS; i++) {
      const content = await make(random);
      const which = `run ${i}: ${JSON.stringify(Buffer.from(content).toString("latin1"))}`;
      const { title, text, pages, error } = await read(new File([content], name)).catch((error) => ({ error }));
      outcomes.add(error?.code ?? "read");
      if (error) {
        assert.ok(error instanceof PithError && REFUSALS.includes(error.code), `${error.code} in ${which}`);
        assert.doesNotMatch(error.message, /boathouse|without progress/, which);
        // These words stand for any unexpected exception, which only an archive's libraries should throw.
        if (!/docx|epub/.test(name)) assert.doesNotMatch(error.message, /^This file is damaged/, which);
      } else {
        assert.ok(!(title + text).includes("\0"), which); // which a summary would refuse
        assert.ok(
          pages.every((start, page) => start >= (pages[page - 1] ?? 0) && start <= text.length),
          which,
        );
      }
    }
    assert.ok(outcomes.has("read"));
  });
}
