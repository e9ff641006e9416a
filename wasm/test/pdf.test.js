import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "pith-summarizer/read";
import { line, lines, PICTURE, pdf } from "./files.js";

const open = (...args) => read(new File([pdf(...args)], "minutes.pdf"));

test("columns are read in order, however they were drawn", async () => {
  const left = lines(
    [
      "The harbour board met on Monday to",
      "discuss the state of the channel and",
      "agreed that the dredging of it should",
    ],
    60,
    130,
  );
  const right = lines(
    [
      "begin before the herring fleet comes",
      "home in the spring. The work is to be",
      "paid for out of the mooring fees.",
    ],
    320,
    130,
  );
  const heading = line("Minutes of the Harbour Board", 140, 90, 18);
  const interleaved = left.flatMap((command, i) => [command, right[i]]);
  for (const commands of [
    [heading, left, right],
    [right, left, heading],
    [heading, interleaved],
  ]) {
    const { title, text } = await open([commands]);
    assert.equal(title, "Minutes of the Harbour Board");
    assert.equal(
      text,
      "# Minutes of the Harbour Board\n\nThe harbour board met on Monday to discuss the state of the channel and agreed that the dredging of it should begin before the herring fleet comes home in the spring. The work is to be paid for out of the mooring fees.",
    );
  }
});

test("the typesetter's hyphens go, and the writer's stay", async () => {
  const { text } = await open([
    [
      lines(
        [
          "A long-term plan needs the agree-",
          "ment of all, and a truly long-",
          "term one needs the Anglo-",
          "Dutch fleet as well.",
        ],
        72,
        100,
      ),
    ],
  ]);
  assert.equal(
    text,
    "A long-term plan needs the agreement of all, and a truly long-term one needs the Anglo-Dutch fleet as well.",
  );
});

test("headers, footers and page numbers go, and each page's offset is exact", async () => {
  const bodies = [
    ["The *first* page opens a sentence that", "runs on and on until it reaches well"],
    ["over to the second page, where it ends."],
    [],
    ["The fourth page stands quite alone."],
  ];
  const margins = (i) => [line("Harbour Board Annual Review", 72, 40), line(`Page ${i + 1} of 4`, 280, 760)];
  const { text, pages, notices } = await open(bodies.map((body, i) => [margins(i), lines(body, 72, 100)]));
  assert.deepEqual(
    pages.map((start, i) => text.slice(start, pages[i + 1]).trim()),
    [
      "The \\*first\\* page opens a sentence that runs on and on until it reaches well",
      "over to the second page, where it ends.",
      "",
      "The fourth page stands quite alone.",
    ],
  );
  assert.match(text, /well over/);
  assert.deepEqual(notices, []);
});

test("bold headings and lists are found, and a table is left out with a notice", async () => {
  const row = (cells, y) => cells.map((cell, i) => line(cell, 72 + 120 * i, y));
  const { text, notices } = await open([
    [
      line("Mooring fees", 72, 100, 10, "B"),
      lines(["The fees rise in April for two kinds of boat:", "\x95 trawlers", "\x95 yachts"], 72, 120),
      row(["Boat", "2026", "2027"], 180),
      row(["Trawler", "410", "450"], 192),
      row(["Yacht", "220", "260"], 204),
    ],
  ]);
  assert.equal(text, "## Mooring fees\n\nThe fees rise in April for two kinds of boat:\n\n- trawlers\n- yachts");
  assert.deepEqual(notices, [{ code: "tables", message: "1 table was left out." }]);
});

test("the last of twelve pages is read", async () => {
  const routine = Array.from({ length: 11 }, (_, i) => [line(`Item ${i} was routine business.`, 72, 100)]);
  const { text, pages } = await open([...routine, [line("The trustees voted to sell the boathouse.", 72, 100)]]);
  assert.equal(text.match(/routine/g).length, 11);
  assert.equal(text.slice(pages[11]), "The trustees voted to sell the boathouse.");
});

test("a scanned or encrypted file says which, and a partly scanned one names its pages", async () => {
  const typed = [line("This page was typed, and so it can be read as text.", 72, 100)];
  await assert.rejects(open([[PICTURE], [PICTURE, line("Scanned by a phone", 72, 770)]]), { code: "scanned" });
  await assert.rejects(open([typed], { locked: true }), { code: "encrypted" });
  const { notices } = await open([typed, [PICTURE], [], [PICTURE], [PICTURE], [PICTURE]]);
  assert.deepEqual(notices, [
    { code: "scanned_pages", message: "Pages 2, 4–6 are scanned or only a picture, and could not be read." },
  ]);
});

test("a footnote is set apart from the sentence that it interrupts", async () => {
  const first = [
    [line("The board raised the fees.", 72, 100), line("1", 228, 96, 6), line("It then went on to", 238, 100)],
    line("talk at length about the state of the north", 72, 112),
    [line("1", 72, 697, 5), line("By a tenth.", 76, 700, 8)],
  ];
  const { text, notices } = await open([first, [line("channel, which has silted up.", 72, 100)]]);
  assert.equal(
    text,
    "[^1]: By a tenth.\n\nThe board raised the fees. It then went on to talk at length about the state of the north channel, which has silted up.",
  );
  assert.deepEqual(
    notices.map(({ code }) => code),
    ["footnotes"],
  );
});

test("short lines stay apart", async () => {
  const { text } = await open([
    [lines(["Bring these things with you on the day of the race.", "Dry clothes", "Spare rope"], 72, 100)],
  ]);
  assert.match(text, /Dry clothes\n\nSpare rope$/);
});

test("a scan is found within a form that stretches it", async () => {
  const forms = [["/Matrix [612 0 0 792 0 0]", "/Scan Do"]];
  await assert.rejects(open([["/Form0 Do"]], { forms }), { code: "scanned" });
});

test("a page that cannot be parsed spoils no other", async () => {
  const typed = (word) => [line(`The ${word} page was typed, and so it can be read as text.`, 72, 100)];
  const file = String(pdf(["first", "second", "third"].map(typed))).replace(/(?<=7 0 obj\n<< \/Type )\//, ")");
  const { text, notices } = await read(new File([file], "a.pdf"));
  assert.match(text, /first.*third/s);
  assert.match(notices[0].message, /^Page 2 is damaged/);
});
