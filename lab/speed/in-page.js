// What a page is asked to do.

import { STYLES, timer } from "./features.js";

const load = async () => (await import("../work/speed/package/index.js")).load();
const get = (path) => fetch(`../../${path}`);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

let timeRun;
let pith;

export async function start(feature) {
  timeRun = await timer(feature, async (path) => (await get(path)).arrayBuffer());
}

export const time = (paths) => timeRun(paths);

export const firstSummary = (text) =>
  timed(async () => {
    pith = await load();
    await pith.summarize(text);
  });

/** After `firstSummary`, uses all that is loaded on first use. */
export async function everythingElse(text) {
  for (const style of STYLES) await pith.summarize(text, { style });
  await pith.concepts(text);
}

/**
 * A cancelled call rejects at once, whatever its worker is doing. What counts is when the worker hears of it, which is
 * when it would answer an empty call. So one cancel is timed to that answer, and then a whole run is probed with them.
 */
export async function interruptions(path) {
  const text = await (await get(path)).text();
  pith = await load();
  const answer = () => timed(() => pith.summarize(""));
  await pith.summarize(text.slice(0, 50_000));

  const controller = new AbortController();
  const cancelled = pith.summarize(text, { signal: controller.signal }).catch((error) => error.code);
  await sleep(1000);
  controller.abort();
  const cancel = await answer();
  if ((await cancelled) !== "cancelled") throw new Error("The call was not cancelled.");

  const seen = [];
  let [longest, isDone] = [{ deaf: 0 }, false];
  const whole = pith.summarize(text, { onProgress: (done) => seen.push(done) }).finally(() => {
    isDone = true;
  });
  while (!isDone) {
    const [progress, deaf] = [seen.at(-1) ?? 0, await answer()];
    if (deaf > longest.deaf) longest = { deaf, progress };
  }
  await whole;
  return { cancel, ...longest, reports: seen.length };
}
