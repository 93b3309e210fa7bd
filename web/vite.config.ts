import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { browserCheck } from "./build/browserCheck.ts";
import { previewTexts } from "./build/previewTexts.ts";
import { PUSH_WORKER, pushWorker } from "./build/pushWorker.ts";

export default defineConfig({
  base: "./", // so that the site works under any path
  publicDir: "generated/public",
  build: { target: "es2022", assetsInlineLimit: 0, license: { fileName: "licences/page.md" } },
  // Pyodide's loader imports Node's modules when it runs there, which in a browser it never does.
  worker: { format: "es", rolldownOptions: { external: [/^node:/] } },
  logLevel: "warn",
  plugins: [
    browserCheck(),
    previewTexts(),
    pushWorker(),
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      manifest: {
        name: "Tavla Royale",
        short_name: "Tavla",
        description: "Backgammon, tavla, tavli and nardi, offline and on provably fair dice.",
        display: "standalone",
        theme_color: "#1c120b",
        background_color: "#1c120b",
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: "image/png",
          purpose: "any maskable",
        })),
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,svg,png,woff2,wasm,zip,tnet}", "assets/*.json"],
        globIgnores: ["runtime/on-demand/*"], // worker/keptNets.ts keeps these
        maximumFileSizeToCacheInBytes: 16 << 20,
        dontCacheBustURLsMatching: /^(assets|runtime)\//,
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        // It deletes every cache whose name holds this scope: those of editions in folders below.
        cleanupOutdatedCaches: false,
        clientsClaim: true,
        importScripts: [PUSH_WORKER],
      },
    }),
  ],
});
