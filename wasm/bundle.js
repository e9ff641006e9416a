// Builds the readers' libraries into the package's two reading workers, a chunk for each format. The package then
// needs no dependencies, no import map and no bundler settings.
//
//   node wasm/bundle.js [DIST]     DIST is wasm/dist, as tsc wrote it, or a copy to write to

import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const source = fileURLToPath(new URL("dist/read", import.meta.url));

await build({
  configFile: false,
  root: fileURLToPath(new URL("..", import.meta.url)),
  logLevel: "warn",
  publicDir: false,
  build: {
    lib: { entry: ["worker.js", "node-worker.js"].map((name) => join(source, name)), formats: ["es"] },
    outDir: process.argv[2] ? resolve(process.argv[2], "read") : source,
    emptyOutDir: false,
    target: "es2023",
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    reportCompressedSize: false,
    rolldownOptions: {
      external: [/^node:/],
      output: { entryFileNames: "[name].js", chunkFileNames: "chunks/[name].js", minify: true },
    },
  },
});
