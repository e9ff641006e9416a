import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: { outDir: "../dist/site", emptyOutDir: true, assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  worker: { format: "es" },
});
