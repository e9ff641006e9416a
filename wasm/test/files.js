// Makes small files of each format.

import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import { TextReader, Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";

export async function zip(members, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, content] of Object.entries(members)) {
    await writer.add(path, typeof content === "string" ? new TextReader(content) : new Uint8ArrayReader(content));
  }
  return writer.close();
}

/** Draws a line of Courier, whose letters are 0.6 em wide. `y` is from the top of the page. */
export const line = (text, x, y, size = 10, font = "F") =>
  `BT /${font} ${size} Tf ${x} ${792 - y} Td (${text.replace(/[()\\]/g, "\\$&")}) Tj ET`;

export const lines = (texts, x, y) => texts.map((text, i) => line(text, x, y + 12 * i));

export const PICTURE = "q 612 0 0 792 0 0 cm /Scan Do Q";

/**
 * A PDF from each page's drawing commands, or its bytes. `packed` is how many times they are deflated. `forms` are the
 * dictionary entries and commands of /Form0, /Form1 and so on.
 */
export function pdf(pages, { locked = false, packed = 0, forms = [] } = {}) {
  const stream = (entries, body) => `<< ${entries} /Length ${body.length} >>\nstream\n${body}\nendstream`;
  const font = (name) => `<< /Type /Font /Subtype /Type1 /BaseFont /${name} /Encoding /WinAnsiEncoding >>`;
  const formNames = forms.map((_, i) => `/Form${i} ${5 + 2 * pages.length + i} 0 R`);
  const resources = `<< /Font << /F ${font("Courier")} /B ${font("Courier-Bold")} >> /XObject << /Scan 3 0 R ${formNames.join(" ")} >> >>`;
  function content(commands) {
    let bytes = Buffer.isBuffer(commands) ? commands : Buffer.from(commands.flat().join("\n"), "latin1");
    for (let i = 0; i < packed; i++) bytes = deflateSync(bytes, { level: 1 });
    return stream(packed ? `/Filter [${"/FlateDecode ".repeat(packed)}]` : "", bytes.toString("latin1"));
  }
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, i) => `${5 + 2 * i} 0 R`).join(" ")}] >>`,
    stream("/Subtype /Image /Width 2 /Height 2 /ColorSpace /DeviceGray /BitsPerComponent 8", "abcd"),
    resources,
    ...pages.flatMap((commands, i) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources 4 0 R /Contents ${6 + 2 * i} 0 R >>`,
      content(commands),
    ]),
    ...forms.map(([entries, commands]) => stream(`/Subtype /Form /BBox [0 0 612 792] ${entries}`, commands)),
  ];
  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, i) => {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${i + 1} 0 obj\n${object}\nendobj\n`;
  });
  const hash = `<${createHash("sha256").update("password").digest("hex")}>`;
  const lock = locked
    ? `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${hash} /U ${hash} >> /ID [${hash} ${hash}]`
    : "";
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${lock} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + trailer, "latin1");
}

export const run = (text, properties = "") =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (runs, style) =>
  `<w:p>${style ? `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>` : ""}${runs}</w:p>`;

export function wordParts(body, footnotes = "") {
  const part = (root, content) =>
    `<w:${root} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${content}</w:${root}>`;
  const style = (name) =>
    `<w:style w:type="paragraph" w:styleId="${name.replace(" ", "")}"><w:name w:val="${name}"/></w:style>`;
  return {
    "word/document.xml": part("document", `<w:body>${body}</w:body>`),
    "word/styles.xml": part("styles", ["Title", "Heading 2", "List Bullet"].map(style).join("")),
    "word/footnotes.xml": part("footnotes", footnotes),
  };
}

export const docx = (body, footnotes) => zip(wordParts(body, footnotes));

/** The chapters are stored in the opposite order to that in which they are read. */
export function bookParts(title, chapters) {
  const items = chapters.map((_, i) => `<item id="c${i}" href="text/part%20${i}.xhtml"/>`).join("");
  const spine = chapters.map((_, i) => `<itemref idref="c${i}"/>`).join("");
  const page = (body) => `<?xml version="1.0"?><html><head><title/></head><body>${body}</body></html>`;
  return {
    "META-INF/container.xml": '<container><rootfiles><rootfile full-path="book/all.opf"/></rootfiles></container>',
    "book/all.opf": `<package><metadata><dc:title>${title}</dc:title></metadata><manifest>${items}</manifest><spine>${spine}</spine></package>`,
    ...Object.fromEntries(chapters.map((body, i) => [`book/text/part ${i}.xhtml`, page(body)]).reverse()),
  };
}

export const epub = (title, chapters, extras) => zip({ ...bookParts(title, chapters), ...extras });

/** A file of every format, each saying only `sentence`. */
export async function everyFormat(sentence) {
  return {
    "a.txt": sentence,
    "a.html": `<p style="color: red">${sentence}</p><img src="pixel.png"><script src="script.js"></script>`,
    "a.pdf": pdf([[line(sentence, 72, 100)]]),
    "a.docx": await docx(paragraph(run(sentence))),
    "a.epub": await epub("A", [`<p>${sentence}</p>`]),
    "a.eml": `Subject: A\r\n\r\n${sentence}`,
    "a.srt": `1\n00:00:01,000 --> 00:00:02,000\n${sentence}\n`,
  };
}
