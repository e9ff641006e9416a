import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  base: "./",
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 2000,
  },
  worker: { format: "es" },
  plugins: [
    VitePWA({
      strategies: "injectManifest",
      srcDir: "service-worker",
      filename: "sw.ts",
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: { globPatterns: ["**/*"], maximumFileSizeToCacheInBytes: 50e6, rollupFormat: "iife" },
      manifest: {
        name: "Pith",
        short_name: "Pith",
        description: "Summarize and anonymize documents on your own device.",
        theme_color: "#22594a",
        background_color: "#f7f5ef",
        icons: [192, 512].map((size) => ({ src: `icons/${size}.png`, sizes: `${size}x${size}`, type: "image/png" })),
      },
    }),
  ],
});
