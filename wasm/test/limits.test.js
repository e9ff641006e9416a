// Files of awkward shapes. One that took more than linear time would fail by the reader's own limit on a stall.

import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "pith-summarizer/read";
import { Client } from "../dist/read/client.js";
import { docx, epub, line, paragraph, pdf, run } from "./files.js";

const open = async (name, content) => read(new File([await content], name));
const SENTENCE = "The ferry stops in May, and the island goes quiet.";
const numbered = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const cue = (i, text) => `${i}\n00:00:${9 * i},000 --> 00:00:${9 * i + 1},000\n${text}\n\n`;

test("a line of 10 MB is read whole", async () => {
  const text = Array(200_000).fill(SENTENCE).join(" ");
  const files = { "a.txt": text, "a.html": `<p>${text}`, "a.eml": `Subject: A\n\n${text}`, "a.srt": cue(1, text) };
  for (const [name, content] of Object.entries(files)) assert.ok((await open(name, content)).text === text, name);
});

test("thousands of pages and of cues are all read", async () => {
  const { text, pages } = await open("a.pdf", pdf(numbered(2000, (i) => [line(`Ferry ${i} left.`, 72, 100)])));
  assert.deepEqual(
    [pages.length, text.match(/Ferry/g).length, text.slice(pages[1999])],
    [2000, 2000, "Ferry 1999 left."],
  );
  const talk = await open("a.srt", numbered(20_000, (i) => cue(i, `Ferry ${i} left.`)).join(""));
  assert.equal(talk.text.split("\n\n").length, 20_000);
});

test("long runs in markup stall no pattern", async () => {
  const run = (text) => text.repeat(1_000_000);
  for (const markup of [
    `<sup><a href="#note">${run("-")}ab</a></sup>`,
    `<img srcset="${run("a")} b c" data-name="${run(".jpg")} a b">`,
    `<img src="data:image/png;base64,${run("AAAA")}">`,
    `</p><div id="${run("a")}">${"<h2>A</h2>".repeat(5000)}`,
  ]) {
    assert.ok((await open("a.html", `<p>${SENTENCE}${markup}`)).text.startsWith(SENTENCE));
  }
});

test("what a file names many times is written once", async () => {
  const references = '<w:r><w:footnoteReference w:id="1"/></w:r>'.repeat(100);
  const note = `<w:footnote w:id="1">${paragraph(run("By a tenth."))}</w:footnote>`;
  const lease = await open("a.docx", docx(paragraph(run("The rent rose.") + references), note));
  assert.equal(lease.text, "The rent rose.\n\n1. By a tenth.");
  const talk = cue(0, `<v ${"A".repeat(10_000)}>Hello.`) + numbered(100, (i) => cue(i + 1, `Stop ${i}.`)).join("");
  assert.ok((await open("a.srt", talk)).text.length < talk.length);
});

test("what is too much is refused, by a limit that is named", async () => {
  const nested = (tag) => `<${tag}>`.repeat(300) + `</${tag}>`.repeat(300);
  const reopened = `<p>${numbered(1000, (i) => `<b id=${i}>`).join("")}${"<p>A".repeat(600)}`;
  const forms = numbered(9, (i) => ["", (i < 8 ? `/Form${i + 1} Do ` : `${line("A", 72, 100)} `).repeat(100)]);
  for (const [name, content, message] of [
    ["a.html", "<div>".repeat(100_000), /2000 deep/],
    ["a.html", reopened, /500,000 HTML elements/],
    ["a.docx", docx(nested("w:sdt")), /256 deep/],
    ["a.docx", docx("<w:p/>".repeat(1_000_001)), /1,000,000 XML elements/],
    ["a.epub", epub(nested("b"), ["<p>A</p>"]), /256 deep/],
    ["a.srt", cue(1, "A") + "\n".repeat(2_000_000), /2,000,000 lines/],
    ["a.eml", `Content-Type: multipart/mixed; boundary=x\n\n${"--x\n\nA\n".repeat(10_001)}`, /10,000 parts/],
    ["a.pdf", pdf(Array(20_001).fill([])), /20,000 pages/],
    ["a.pdf", pdf([["/Form0 Do"]], { forms }), /100,000 pieces/],
  ]) {
    await assert.rejects(open(name, content), { code: "too_large", message }, String(message));
  }
  assert.equal((await open("a.txt", SENTENCE)).text, SENTENCE);
});

test("a PDF that unpacks past the limit is refused, whichever decoder unpacks it", async () => {
  const spaces = Buffer.alloc(600 * 2 ** 20, " ");
  // pdf.js itself decodes a stream of under a kilobyte, and leaves a longer one to the host.
  for (const packed of [1, 4]) {
    await assert.rejects(open("a.pdf", pdf([spaces], { packed })), { code: "too_large", message: /500 MB/ });
  }
});

test("a reader that stalls is ended, but not one that is slow or still being fetched", async (t) => {
  t.mock.timers.enable({ apis: ["setInterval"] });
  let [reply, isEnded] = [undefined, false];
  const terminate = () => {
    isEnded = true;
  };
  const reading = new Client().read(new File(["A"], "a.txt"), {}, (receive) => {
    reply = receive;
    return { post() {}, terminate };
  });
  const wait = async (seconds) => {
    for (let i = 0; i < seconds; i++) t.mock.timers.tick(1000);
    await new Promise(setImmediate);
  };
  while (!reply) await wait(0);
  await wait(300);
  for (const done of [0, 0.5]) {
    reply({ kind: "progress", done });
    await wait(59);
  }
  assert.equal(isEnded, false);
  await Promise.all([assert.rejects(reading, { code: "too_large", message: /60 seconds/ }), wait(1)]);
  assert.equal(isEnded, true);
});

test("a worker that dies between reads is replaced", async () => {
  const crashes = [];
  const spawn = (receive, crash) => {
    const worker = crashes.push(crash);
    return { post: () => receive({ kind: "result", reading: { worker } }), terminate() {} };
  };
  const client = new Client();
  const next = () => client.read(new File(["A"], "a.txt"), {}, spawn);
  assert.deepEqual([await next(), await next()], [{ worker: 1 }, { worker: 1 }]);
  crashes[0](new Error("Out of memory"));
  assert.deepEqual(await next(), { worker: 2 });
});
