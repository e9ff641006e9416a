import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { load } from "pith-summarizer";
import { PithError, read, readHtml } from "pith-summarizer/read";
import { docx, epub, everyFormat, line, paragraph, pdf, run, zip } from "./files.js";

const open = (name, content, options) => read(new File([content], name), options);
const codes = ({ notices }) => notices.map(({ code }) => code);
const SENTENCE = "The trustees voted to sell the boathouse before the winter.";

test("files read together each give their own result, and a bad one spoils no other", async () => {
  const files = Object.entries({ "bad.pdf": "%PDF-1.4 and no more", ...(await everyFormat(SENTENCE)) });
  const [bad, ...good] = await Promise.allSettled(files.map(([name, content]) => open(name, content)));
  assert.ok(bad.reason instanceof PithError);
  assert.equal(bad.reason.code, "damaged");
  assert.deepEqual(
    good.map(({ value }) => value.text),
    Array(7).fill(SENTENCE),
  );
});

test("a byte order mark, CRLF and UTF-16 change nothing", async () => {
  const texts = {
    "a.md": "# Café\n\nIt’s shut.\n",
    "a.html": '<meta charset="latin1"><title>Café</title>\n<p>It’s shut.</p>',
    "a.eml": "Subject: Café\n\nIt’s shut.\n",
    "Café.vtt": "WEBVTT\n\n00:01.000 --> 00:02.000\nIt’s shut.\n",
  };
  for (const [name, text] of Object.entries(texts)) {
    const marked = `\ufeff${text.replaceAll("\n", "\r\n")}`;
    for (const content of [
      marked,
      marked.replaceAll("\n", ""),
      Buffer.from(marked, "utf16le"),
      Buffer.from(marked, "utf16le").swap16(),
    ]) {
      const reading = await open(name, content);
      assert.equal(reading.title, "Café");
      assert.equal(reading.text, name === "a.md" ? text : "It’s shut.");
    }
  }
});

test("a declared encoding is honoured, and an undeclared one is named as the cause", async () => {
  const bytes = (text) => Buffer.from(text, "latin1");
  assert.equal((await open("a.html", bytes('<meta charset="windows-1252"><p>It\x92s caf\xe9.'))).text, "It’s café.");
  assert.equal((await open("a.eml", bytes("Content-Type: text/plain; charset=windows-1252\n\nIt\x92s"))).text, "It’s");
  await assert.rejects(open("a.txt", bytes("It\x92s")), { code: "not_text", message: /UTF-8/ });
});

test("what cannot be read is refused with its reason", async () => {
  const word = await docx(paragraph(run(SENTENCE)));
  const protection = '<encryption><enc:CipherReference URI="book/text/part%200.xhtml"/></encryption>';
  const compound = (stream) => Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(stream, "utf16le")]);
  for (const [name, content, code] of [
    ["a.bin", "a\0b", "not_text"],
    ["a.rtf", "{\\rtf1 Hello}", "unsupported_format"],
    ["a.doc", compound("WordDocument"), "unsupported_format"],
    ["a.pptx", await zip({ "ppt/presentation.xml": "<p/>" }), "unsupported_format"],
    ["a.docx", compound("EncryptedPackage"), "encrypted"],
    ["a.epub", await epub("A", ["<p>x</p>"], { "META-INF/encryption.xml": protection }), "encrypted"],
    ["a.eml", "Content-Type: multipart/encrypted; boundary=x\n\n--x--", "encrypted"],
    ["a.docx", word.subarray(0, word.length - 60), "damaged"],
    ["a.srt", "No cues here.", "damaged"],
    ["a.txt", new Uint8Array(100 * 2 ** 20 + 1), "too_large"],
  ]) {
    await assert.rejects(open(name, content), { code }, name);
  }
  await assert.rejects(read("a.txt"), { code: "invalid_input" });
});

test("an archive that unpacks past the limit is refused, even if it understates its size", async () => {
  const bomb = Buffer.from(await zip({ "word/document.xml": new Uint8Array(101 * 2 ** 20) }));
  await assert.rejects(open("a.docx", bomb), { code: "too_large", message: /100 MB/ });
  bomb.writeUInt32LE(1000, bomb.lastIndexOf("PK\x01\x02") + 24);
  await assert.rejects(open("a.docx", bomb), { code: "damaged" });
});

test("reading reports progress, and a cancelled read leaves the next one working", async () => {
  const long = pdf(
    Array.from({ length: 200 }, (_, i) => [line(`Delegate ${i} signed the register and took a seat.`, 72, 99)]),
  );
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  await assert.rejects(open("a.pdf", long, options), { code: "cancelled" });
  await assert.rejects(open("a.txt", "a", options), { code: "cancelled" });
  const seen = [];
  const { text } = await open("a.pdf", long, { onProgress: (done) => seen.push(done) });
  assert.equal(text.match(/Delegate/g).length, 200);
  assert.ok(seen.length > 2 && seen.at(-1) === 1);
  assert.deepEqual(
    seen,
    seen.toSorted((a, b) => a - b),
  );
});

test("HTML blocks never glue together", async () => {
  const html =
    "<article><h2>Kit</h2><ol><li>Dry the tent<ul><li>Pegs<li>Poles</ul><li>Fill the stove</ol><p>Leave by seven<p>Lock the sh<b>ed</b>";
  assert.equal(
    (await readHtml(html)).text,
    "## Kit\n\n1. Dry the tent\n   - Pegs\n   - Poles\n2. Fill the stove\n\nLeave by seven\n\nLock the shed",
  );
});

test("an article keeps its lead and its close, and loses what surrounds it", async () => {
  const body = Array.from(
    { length: 8 },
    (_, i) => `Crew ${i}, some of them volunteers, worked until dawn, drawing water from the pond.`,
  );
  const wrapped = (texts) =>
    `<section><div><div>${texts.map((text) => `<p>${text}</p>`).join("")}</div></div></section>`;
  const { title, text } = await readHtml(`<title>Fire at the sawmill | The Courier</title>
    <nav><a href="/">Home</a></nav><div id="cookieBanner"><p>Accept our cookies, please, to go on reading.</p></div>
    <article><h1>Fire at the sawmill</h1>${wrapped(["The mill burned down."])}<aside>Advertisement</aside>
    ${wrapped(body)}<p hidden>Unseen words.</p>${wrapped(["No one was hurt."])}</article>
    <div id="comments">${wrapped(Array(20).fill("I blame the council, the owners, the weather, and everyone else."))}</div>`);
  assert.equal(title, "Fire at the sawmill");
  assert.deepEqual(text.split("\n\n"), ["The mill burned down.", ...body, "No one was hurt."]);
  assert.deepEqual(codes(await readHtml('<nav><a href="/">Home</a></nav>')), ["no_article"]);
});

test("text that looks like Markdown reaches the summary as it was written", async () => {
  const pith = await load();
  for (const sentence of [
    "# is the sign that opens a comment.",
    "> is the prompt, and 2 * 3 * 4 is *not* _eight_.",
    "1. FC Harle won the cup.",
    "- and + are both signs.",
    "```js is how a fence opens, and `this` is ~~code~~.",
    "See [the plan](plan.md), [^1] and <b>bold</b> <!-- here --> now.",
    "[note]: docs/plan.md",
    "| Pipes frame this line |",
    String.raw`Open \\server\share\*.txt or a\_b with &amp; in it.`,
  ]) {
    const { text } = await readHtml(`<p>${sentence.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</p>`);
    assert.equal((await pith.summarize(text)).summary, sentence);
  }
  assert.equal((await readHtml("<p>Write to jo_bell@example.com.")).text, "Write to jo_bell@example.com.");
});

test("DOCX keeps its structure, and tracked changes read as accepted", async () => {
  const row = (...cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(run(cell))}</w:tc>`).join("")}</w:tr>`;
  const change = `<w:del><w:r><w:delText>900</w:delText></w:r></w:del><w:ins>${run("950")}</w:ins>`;
  const reading = await open(
    "a.docx",
    await docx(
      [
        paragraph(run("Lease"), "Title"),
        paragraph(`<w:hyperlink w:anchor="_Toc1">${run("Rent 1")}</w:hyperlink>`),
        paragraph(run("Rent"), "Heading2"),
        paragraph(run("The rent is ") + change + run(" pounds.")),
        paragraph(run("Keys", "<w:b/>")),
        paragraph(run("Front door"), "ListBullet"),
        `<w:tbl>${row("Year", "Rent")}${row("2027", "950")}</w:tbl>`,
      ].join(""),
    ),
  );
  assert.equal(reading.title, "Lease");
  assert.equal(
    reading.text,
    "# Lease\n\n## Rent\n\nThe rent is 950 pounds.\n\n## Keys\n\n- Front door\n\n| Year | Rent |\n| --- | --- |\n| 2027 | 950 |",
  );
  assert.deepEqual(codes(reading), ["tables"]);
});

test("EPUB is read in the order of its spine, without its contents page", async () => {
  const chapters = [
    '<nav epub:type="toc"><p>One</p></nav>',
    '<h2>One</h2><p><a id="x"/>It snowed.</p>',
    "<p>It thawed.</p>",
  ];
  const { title, text } = await open("a.epub", await epub("Snow &amp; Ice", chapters));
  assert.deepEqual([title, text], ["Snow & Ice", "## One\n\nIt snowed.\n\nIt thawed."]);
});

test("a Project Gutenberg book is read without its licence", async () => {
  const mark = (edge) => `*** ${edge} OF THE PROJECT GUTENBERG EBOOK SNOW ***`;
  const reading = await open("1.txt", `Title: Snow\n\n${mark("START")}\n\nIt snowed.\n\n${mark("END")}\nTerms of use.`);
  assert.deepEqual([reading.title, reading.text, codes(reading)], ["Snow", "It snowed.", ["licence"]]);
});

test("mail keeps earlier messages quoted, and counts its attachments", async () => {
  const body = "It is on *Friday*.\n\n-- \nInes\n\n> It is on Tuesday.\n>\n>> When is it?";
  const reading = await open(
    "a.eml",
    `Subject: =?utf-8?q?Caf=C3=A9?=\nContent-Type: multipart/mixed; boundary=x\n\n--x\n\n${body}\n--x\nContent-Type: application/pdf\nContent-Disposition: attachment; filename=a.pdf\n\n%PDF\n--x--`,
  );
  assert.equal(reading.title, "Café");
  assert.equal(reading.text, "It is on \\*Friday\\*.\n\n> It is on Tuesday.\n>\n> > When is it?");
  assert.deepEqual(codes(reading), ["attachments", "signatures"]);
  const unmarked = await open("a.eml", "Content-Type: text/html\n\n<p>Friday.<p>From: Al<br>Sent: Monday<p>Tuesday.");
  assert.equal(unmarked.text, "Friday.\n\n> From: Al\n> Sent: Monday\n>\n> Tuesday.");
});

test("captions become a paragraph for each turn", async () => {
  const cues = [
    "<v Ann Lee>We met at\n<i>noon</i> &amp; ate",
    "in the yard. [Music]",
    "in the yard. [Music]\nThen we left.",
    "BO: I stayed.",
  ];
  const vtt = `WEBVTT\n\nNOTE Not spoken\n\n${cues.map((cue, i) => `cue-${i}\n00:0${i}.000 --> 00:0${i + 1}.000\n${cue}`).join("\n\n")}`;
  assert.equal(
    (await open("a.vtt", vtt)).text,
    "Ann Lee: We met at noon & ate in the yard. Then we left.\n\nBO: I stayed.",
  );
});

test("pith-read writes Markdown, and tells of failures by message and exit code", () => {
  const command = (args, input) =>
    spawnSync(process.execPath, ["wasm/dist/read/command.js", ...args], { input, encoding: "utf8" });
  assert.equal(command([], "<html><title>Notice</title><p>It is shut.").stdout, "# Notice\n\nIt is shut.\n");
  assert.equal(command([], "Red \x1b[31mtext\x07").stdout, "Red text\n");
  assert.deepEqual(JSON.parse(command(["--json"], pdf([[line(SENTENCE, 72, 100)]])).stdout).pages, [0]);
  const missing = command(["missing.pdf"]);
  assert.deepEqual(
    [missing.status, missing.stdout, missing.stderr],
    [1, "", "pith-read: missing.pdf: There is no such file.\n"],
  );
  assert.equal(command(["--wrong"]).status, 2);
});

test("a section is not taken for clutter by the name of its heading", async () => {
  const prose = (what) => `<p>This paragraph sets out, at some length, and with some care, ${what}.</p>`;
  const methods = Array.from({ length: 9 }, (_, i) => prose(`method ${i}`)).join("");
  const section = `<section id="social-costs"><h2>2 Social costs</h2>${prose("who pays")}</section>`;
  assert.match((await readHtml(`<article>${methods}${section}</article>`)).text, /## 2 Social costs\n\n.*who pays/);
});

test("text that a parser moves out of a table keeps its order", async () => {
  assert.equal((await readHtml("<div>It is shut <table>on Monday<tr></tr>s.</table>")).text, "It is shut on Mondays.");
});
