// The peers. Each function loads one, and returns the function that summarizes a text. They run in Node or in a page.

const WORK = new URL("../../work/speed/", import.meta.url);
const SENTENCES = 3;

export async function textrank() {
  const library = await import(globalThis.document ? `${WORK}textrank/textrank.js` : "ts-textrank");
  const { AbsoluteSummarizerConfig, DefaultTextParser, NullLogger, SorensenDiceSimilarity, Summarizer } =
    library.default ?? library;
  const [similarity, parser] = [new SorensenDiceSimilarity(), new DefaultTextParser()];
  const config = new AbsoluteSummarizerConfig(SENTENCES, similarity, parser, 0.85, Summarizer.SORT_OCCURENCE);
  return (text) => new Summarizer(config, new NullLogger()).summarize(text, "en").join("\n");
}

/** A pipeline of transformers.js with the library's defaults for wasm, and every file from this origin. */
async function pipelineOf(task, model) {
  const modules = new URL("node_modules/", import.meta.url);
  const { env, pipeline } = await import(
    globalThis.document ? `${modules}@huggingface/transformers/dist/transformers.min.js` : "@huggingface/transformers"
  );
  const localModelPath = new URL("models/", WORK).pathname;
  Object.assign(env, { allowRemoteModels: false, allowLocalModels: true, useBrowserCache: false, localModelPath });
  if (!globalThis.document) return pipeline(task, model, { dtype: "q8", session_options: { intraOpNumThreads: 1 } });
  const runtime = `${modules}onnxruntime-web/dist/ort-wasm-simd-threaded.asyncify`;
  env.backends.onnx.wasm.wasmPaths = { mjs: `${runtime}.mjs`, wasm: `${runtime}.wasm` };
  return pipeline(task, model, { device: "wasm", dtype: "q8" });
}

/** The sentences nearest to the mean of all their embeddings. */
export async function minilm() {
  const embed = await pipelineOf("feature-extraction", "minilm");
  const segmenter = new Intl.Segmenter("en", { granularity: "sentence" });
  return async (text) => {
    const sentences = [...segmenter.segment(text)].map(({ segment }) => segment.trim()).filter(Boolean);
    const vectors = [];
    // One at a time is quicker than a batch, which is padded to its longest sentence.
    for (const sentence of sentences) vectors.push((await embed(sentence, { pooling: "mean", normalize: true })).data);
    const centre = vectors.reduce((sum, vector) => sum.map((x, i) => x + vector[i]));
    const scores = vectors.map((vector) => vector.reduce((sum, x, i) => sum + x * centre[i], 0));
    const best = [...scores.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, SENTENCES);
    return sentences.filter((_, i) => best.includes(i)).join("\n");
  };
}

/** Greedy decoding, of the first 512 tokens. */
export async function t5() {
  const summarize = await pipelineOf("summarization", "t5");
  return async (text) => (await summarize(text))[0].summary_text;
}
