// Small files of each format.

import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";

/** A PDF with one line of text on each page. */
function pdf(lines) {
  const pages = lines.flatMap((line, i) => {
    const content = `BT /F 11 Tf 72 400 Td (${line}) Tj ET`;
    return [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + 2 * i} 0 R >>`,
      `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    ];
  });
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${lines.length} /Kids [${lines.map((_, i) => `${4 + 2 * i} 0 R`).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ...pages,
  ];
  let [file, table] = ["%PDF-1.4\n", `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`];
  for (const [i, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${i + 1} 0 obj\n${object}\nendobj\n`;
  }
  return `${file}${table}trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
}

const TOPICS = "roof accounts regatta moorings insurance library canteen slipway raffle lockers newsletter".split(" ");

export const LAST_PAGE = "The trustees voted to sell the boathouse.";
/** Twelve pages, of which the last alone has the news. */
export const MINUTES = pdf([...TOPICS.map((topic) => `Members heard a report on the ${topic}.`), LAST_PAGE]);

async function zip(files) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { level: 0 });
  for (const [name, text] of Object.entries(files)) await writer.add(name, new TextReader(text));
  return writer.close();
}

/** By extension, makes a file that holds one sentence. */
export const FORMATS = {
  md: (sentence) => `# Notes\n\n${sentence}`,
  html: (sentence) => `<!doctype html><p>${sentence}</p>`,
  pdf: (sentence) => pdf([sentence]),
  eml: (sentence) => `From: clerk@example.com\r\nSubject: Notes\r\n\r\n${sentence}\r\n`,
  srt: (sentence) => `1\n00:00:01,000 --> 00:00:04,000\n${sentence}\n`,
  vtt: (sentence) => `WEBVTT\n\n00:01.000 --> 00:04.000\n${sentence}\n`,
  docx: (sentence) =>
    zip({
      "word/document.xml": `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
        <w:body><w:p><w:r><w:t>${sentence}</w:t></w:r></w:p></w:body></w:document>`,
    }),
  epub: (sentence) =>
    zip({
      mimetype: "application/epub+zip",
      "META-INF/container.xml": '<container><rootfiles><rootfile full-path="book.opf"/></rootfiles></container>',
      "book.opf": `<package><manifest><item id="one" href="one.xhtml" media-type="application/xhtml+xml"/></manifest>
        <spine><itemref idref="one"/></spine></package>`,
      "one.xhtml": `<html><body><p>${sentence}</p></body></html>`,
    }),
};
