import PostalMime from "postal-mime";
import { decode, hasByteOrderMark } from "../decode.js";
import { damaged, encrypted } from "../failures.js";
import { blocksOf } from "../html/blocks.js";
import { parseHtml } from "../html/parse.js";
import { splitLines, tooLarge } from "../limits.js";
import { type Block, listItem, tidy, toMarkdown } from "../markdown.js";
import { leftOut, tableNotices } from "../notices.js";
import type { Reader } from "../protocol.js";

/** How an earlier message opens where the mail program does not mark it as quoted. */
const EARLIER = /^(-+ ?Original Message ?-+|(_+\n)?From: .*\n(Sent|Date): )/i;
const SIGNATURE = /^--(\n|$)/;
const MAX_SIGNATURE = 400;

/** postal-mime's own limits, by the codes of its errors. */
const PARSER_LIMITS: Record<string, string> = {
  EMAXNESTINGDEPTH: "256 nested parts",
  EMAXPARTCOUNT: "10,000 parts",
  EMAXHEADERSIZE: "2 MB of headers",
  EMAXFORWARDEDADDRESSES: "10,000 addresses in forwarded messages",
};

export const read: Reader = async ({ bytes }) => {
  if (bytes.length === 0) return {};
  // The parser takes each part's encoding from its headers, which it can read only as ASCII with line feeds.
  const source = hasByteOrderMark(bytes) || !bytes.includes(0x0a) ? decode(bytes) : bytes;
  const mail = await PostalMime.parse(source).catch((error) => {
    const limit = PARSER_LIMITS[error?.code];
    throw limit ? tooLarge("This message", limit) : damaged("message");
  });
  const header = (name: RegExp) => mail.headers.find(({ key }) => name.test(key))?.value;
  if (header(/^(from|to|subject|date|content-type)$/) === undefined) throw damaged("message");
  const isLocked =
    /multipart\/encrypted|enveloped-data/i.test(header(/^content-type$/) ?? "") ||
    /^\s*-----BEGIN PGP MESSAGE-----/.test(mail.text ?? "");
  if (isLocked) throw encrypted("message");

  const formatted = mail.html ? blocksOf(parseHtml(mail.html).body) : [];
  const whole = formatted.length > 0 ? formatted : plainBlocks(mail.text ?? "");
  quoteEarlierMessages(whole, /^\s*fwd?:/i.test(mail.subject ?? ""));
  const blocks = withoutSignature(whole);
  return {
    title: tidy(mail.subject ?? ""),
    text: toMarkdown(blocks),
    notices: [
      ...tableNotices(blocks),
      ...leftOut(mail.attachments.filter((part) => !part.related).length, "attachment"),
      ...leftOut(blocks.length < whole.length ? 1 : 0, "signature"),
    ],
  };
};

function plainBlocks(body: string): Block[] {
  const blocks: Block[] = [];
  let open: (Block & { text: string }) | undefined;
  for (const line of splitLines(body)) {
    const [prefix = ""] = /^(?: ?>(?!\d)){0,64}/.exec(line) ?? [];
    const quotes = prefix.replaceAll(" ", "").length;
    const text = tidy(line.slice(prefix.length));
    const item = listItem(text);
    const opens = item || text === "--" || EARLIER.test(text) || open?.quotes !== quotes;
    if (!text) open = undefined;
    else if (open && !opens) open.text += (open.kind === "item" ? " " : "\n") + text;
    else {
      open = item ? { kind: "item", ...item, depth: 0, quotes } : { kind: "paragraph", text, quotes };
      blocks.push(open);
    }
  }
  return blocks;
}

const opensWith = (pattern: RegExp, block: Block) =>
  block.kind === "paragraph" && !block.quotes && pattern.test(block.text);

/** In a forward, the first earlier message is the matter itself, and stays unquoted. */
function quoteEarlierMessages(blocks: Block[], isForward: boolean): void {
  const starts = blocks.flatMap((block, i) => (opensWith(EARLIER, block) ? [i] : []));
  for (const block of blocks.slice(starts[isForward ? 1 : 0] ?? blocks.length)) block.quotes = (block.quotes ?? 0) + 1;
}

function withoutSignature(blocks: Block[]): Block[] {
  const start = blocks.findIndex((block) => opensWith(SIGNATURE, block));
  if (start < 1) return blocks;
  const quoted = blocks.findIndex((block, i) => i > start && block.quotes);
  const end = quoted < 0 ? blocks.length : quoted;
  const isShort = toMarkdown(blocks.slice(start, end)).length <= MAX_SIGNATURE;
  return isShort ? blocks.toSpliced(start, end - start) : blocks;
}
