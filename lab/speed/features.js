// What is timed. This file runs in Node and in the page.

export const STYLES = ["extract", "concise", "headline", "abstract"];
export const READERS = ["txt", "html", "pdf", "docx", "epub", "eml", "srt"];
export const PEERS = ["textrank", "minilm", "t5"];

/** The verbs and options have the same names in every interface. */
export const FEATURES = {
  ...Object.fromEntries(STYLES.map((style) => [style, { verb: "summarize", options: { style } }])),
  query: { verb: "summarize", options: { query: "What did the police say about the investigation?" } },
  documents: { verb: "summarize" },
  anonymize: { verb: "anonymize" },
  restore: { verb: "restore" },
  concepts: { verb: "concepts" },
};

const PACKAGE = "../work/speed/package";
const entry = globalThis.document ? "index.js" : "node.js";

/** Loads what a feature needs, and returns the call, which takes its files and their texts and gives text. */
async function callOf(feature) {
  if (PEERS.includes(feature)) {
    const summarize = await (await import("./peers/summarizers.js"))[feature]();
    return (_, [text]) => summarize(text);
  }
  if (READERS.includes(feature)) {
    const { read } = await import(`${PACKAGE}/read/${entry}`);
    return async ([file]) => (await read(file)).text;
  }
  const pith = await (await import(`${PACKAGE}/${entry}`)).load();
  const { verb, options } = FEATURES[feature];
  const documents = (texts) => texts.map((text) => ({ text }));
  return {
    summarize: async (_, texts) => (await pith.summarize(documents(texts), options)).summary,
    anonymize: async (_, [text]) => (await pith.anonymize(text)).text,
    restore: (_, [text, key]) => pith.restore(text, pith.loadKey(key)),
    concepts: async (_, [text]) => `${(await pith.concepts(text)).nodes.length} concepts`,
  }[verb];
}

/** Returns the function that times one run. `bytesOf` fetches a path, before the clock starts. */
export async function timer(feature, bytesOf) {
  const call = await callOf(feature);
  return async (paths) => {
    const contents = [];
    for (const path of paths) contents.push(await bytesOf(path));
    const files = READERS.includes(feature) ? [new File(contents, paths[0].split("/").at(-1))] : [];
    const texts = files.length > 0 ? [] : contents.map((bytes) => new TextDecoder().decode(bytes));
    const start = performance.now();
    const output = await call(files, texts);
    return { ms: performance.now() - start, length: output.length, opening: output.slice(0, 400) };
  };
}
