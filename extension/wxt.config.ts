// Run from the repository's root, whose package.json gives the version.

import { defineConfig } from "wxt";

export default defineConfig({
  srcDir: "extension",
  publicDir: "extension/public",
  outDir: "dist/extension",
  outDirTemplate: "{{browser}}",
  manifestVersion: 3,
  imports: false,
  zip: { artifactTemplate: "pith-{{browser}}.zip", zipSources: false, compressionLevel: 6 },
  vite: () => ({
    build: { assetsInlineLimit: 0, modulePreload: { polyfill: false }, chunkSizeWarningLimit: 2000 },
    worker: { format: "es" },
  }),
  manifest: ({ browser }) => ({
    name: "Pith",
    description: "The main points of any page or PDF, found on your own device. Nothing is sent anywhere.",
    action: { default_title: "Summarize this page" },
    commands: { _execute_action: { suggested_key: { default: "Alt+Shift+P" } } },
    permissions: ["activeTab", "scripting", "contextMenus"],
    optional_permissions: ["tabs"],
    optional_host_permissions: ["*://*/*"],
    content_security_policy: {
      // The one connection is to the address of a PDF that is open in a tab.
      extension_pages:
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' https: http: file:; form-action 'none'",
    },
    ...(browser === "firefox"
      ? {
          browser_specific_settings: {
            gecko: {
              id: "pith@pith-summarizer",
              strict_min_version: "142.0",
              data_collection_permissions: { required: ["none"] },
            },
          },
        }
      : { minimum_chrome_version: "123" }),
  }),
});
