// The grid of times: a cell is one feature, through one interface, at one size.

import { median } from "../timing.js";
import { FEATURES, PEERS, READERS, STYLES } from "./features.js";
import { HOSTS } from "./hosts.js";

/** The most runs at each size, in rising order of size. */
const RUNS = new Map([
  [100, 15],
  ["news", 15],
  [1e3, 15],
  [1e4, 7],
  [2e4, 5],
  [1e5, 3],
  [1e6, 1],
]);
export const SIZES = [...RUNS.keys()];
export const TENFOLD = [100, 1e3, 1e4, 1e5, 1e6];
/** Peers are compared at these sizes, so every run is made. At the others, runs stop after this many milliseconds. */
const COMPARED = ["news", 2e4];
const PATIENCE = 1200;
const WARM_UP = { size: 1e3, runs: 30, patience: 600 };

function sizesOf(host, feature, full) {
  const isCompared = host === "chromium" || host === "node";
  if (feature === "textrank") return isCompared ? COMPARED : [];
  if (PEERS.includes(feature)) return host === "chromium" ? ["news"] : [];
  if (host === "plain") return feature === "extract" ? ["news", 1e4] : [];
  if (host === "go" && READERS.includes(feature)) return [];
  return SIZES.filter((size) => {
    if (size === "news") return STYLES.includes(feature);
    if (size === 2e4) return isCompared && feature === "extract";
    return size < 1e6 || full || host === "chromium" || host === "go";
  });
}

export function cells(full) {
  return Object.keys(HOSTS).flatMap((host) =>
    [...Object.keys(FEATURES), ...PEERS, ...READERS].flatMap((feature) =>
      sizesOf(host, feature, full).map((size) => ({ host, feature, size })),
    ),
  );
}

async function repeat(session, runs, patience) {
  const done = [];
  for (let spent = 0; done.length < runs.length && spent < patience; spent += done.at(-1).ms) {
    done.push(await session.time(runs[done.length]));
  }
  return done;
}

async function measure(session, { host, feature, size }, runs) {
  const done = await repeat(session, runs, COMPARED.includes(size) ? Infinity : PATIENCE);
  const least = READERS.includes(feature) ? 4 * size : feature === "concepts" ? 0 : 1;
  if (done.some(({ length }) => length < least)) throw new Error("Too little text came back.");
  const cell = { ms: median(done.map(({ ms }) => ms)), runs: done.length, mb: await session.peak?.() };
  const isCharted = host === "chromium" && size === "news";
  return isCharted ? { ...cell, download: session.download(), sample: done[0].opening } : cell;
}

/** Makes a row's inputs, and then opens and warms its interface. A reader's worker would end while it waited for one. */
async function openRow(row, inputs) {
  const [{ host, feature }] = row;
  const runsOf = async (size, count, first = 0) => {
    const runs = [];
    for (let run = first; run < first + count; run++) runs.push(await inputs.files(feature, size, run));
    return runs;
  };
  const runs = new Map();
  for (const { size } of row) runs.set(size, await runsOf(size, RUNS.get(size)));
  const [first, ...warmUp] = await runsOf(WARM_UP.size, host === "command" ? 1 : WARM_UP.runs, RUNS.get(WARM_UP.size));
  const session = await HOSTS[host].open(feature);
  try {
    await session.time(first); // which loads what is loaded on first use
    await repeat(session, warmUp, WARM_UP.patience);
  } catch (error) {
    await session.close?.();
    throw error;
  }
  return { session, runs };
}

/** A row has a fresh process or page, and takes its sizes from the smallest up, so that each peak is that size's. */
export async function measureCells(due, inputs, results) {
  const nameOf = ({ host, feature }) => `${host} ${feature}`;
  for (const name of new Set(due.map(nameOf))) {
    const row = due.filter((cell) => nameOf(cell) === name);
    const opened = openRow(row, inputs);
    for (const cell of row) {
      await results.record([name, cell.size], async () => {
        const { session, runs } = await opened;
        return measure(session, cell, runs.get(cell.size));
      });
    }
    await opened.then(
      ({ session }) => session.close?.(),
      () => {}, // each cell has reported it
    );
  }
}
