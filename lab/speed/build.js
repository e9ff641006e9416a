// Makes what the measurements run, in the working folder.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, rmSync } from "node:fs";
import { build } from "vite";

export const WORK = "lab/work/speed";
/** A copy of the npm package as it is published, and of the command, which a build during the run cannot change. */
export const PACKAGE = `${WORK}/package`;
export const COMMAND = `${WORK}/pith`;

const PEERS = "lab/speed/peers";

function run(command, ...args) {
  const env = { ...process.env, GOTOOLCHAIN: "go1.27.3", GOEXPERIMENT: "simd" };
  execFileSync(command, args, { env, stdio: ["ignore", 2, 2] });
}

export async function prepare(features) {
  if (!existsSync("dist/pith")) throw new Error("Run ./build.sh first, and run this from the project's root.");
  for (const folder of [PACKAGE, `${WORK}/inputs`]) rmSync(folder, { recursive: true, force: true });
  mkdirSync(`${WORK}/inputs`, { recursive: true });
  cpSync("dist/pith", COMMAND);
  cpSync("wasm/dist", PACKAGE, { recursive: true });
  run(process.execPath, "wasm/bundle.js", PACKAGE);
  run("go", "build", "-o", `${WORK}/timer`, "./lab/speed/timer");
  if (features.includes("textrank")) await bundleTextRank();
  if (features.includes("minilm") || features.includes("t5")) installModelPeers();
}

function bundleTextRank() {
  const lib = { entry: "node_modules/ts-textrank", formats: ["es"], fileName: "textrank" };
  return build({ logLevel: "silent", define: { "process.env": "{}" }, build: { lib, outDir: `${WORK}/textrank` } });
}

/** These take gigabytes, so they are not among the project's dependencies. */
function installModelPeers() {
  if (!existsSync(`${PEERS}/node_modules`)) run("npm", "ci", "--ignore-scripts", "--prefix", PEERS);
  if (existsSync(`${WORK}/models/t5/onnx/decoder_model_merged_quantized.onnx`)) return;
  run("python3", "-m", "venv", `${WORK}/venv`);
  run(`${WORK}/venv/bin/pip`, "install", "-q", "-r", `${PEERS}/requirements.txt`);
  run(`${WORK}/venv/bin/python`, `${PEERS}/peer_models.py`, `${WORK}/models`);
}
