// How features and figures are written, in the tables and in the chart.

export const NAMES = {
  extract: "Extract",
  concise: "Concise",
  headline: "Headline",
  abstract: "Abstract",
  query: "Query",
  documents: "Many documents",
  anonymize: "Anonymize",
  restore: "Restore",
  concepts: "Concepts",
  txt: "Read text",
  html: "Read HTML",
  pdf: "Read PDF",
  docx: "Read DOCX",
  epub: "Read EPUB",
  eml: "Read mail",
  srt: "Read captions",
  textrank: "ts-textrank",
  minilm: "MiniLM",
  t5: "T5-small",
};

/** To three significant digits, and at most two decimals. */
export const figure = (n) =>
  n.toLocaleString("en", { maximumSignificantDigits: 3, maximumFractionDigits: 2, roundingPriority: "lessPrecision" });

export const duration = (ms) => (ms < 999.5 ? `${figure(ms)} ms` : `${figure(ms / 1000)} s`);
export const megabytes = (mb) => `${figure(mb)} MB`;
