import { defineConfig, type Plugin } from "vite";
import { catalogues } from "./scripts/catalogues.js";

/** Every browser that runs the client reads WOFF2, so the fallbacks would only swell the wheel. */
const woff2Only: Plugin = {
  name: "woff2-only",
  enforce: "pre",
  transform: (css, id) =>
    /@fontsource.*\.css$/.test(id) ? css.replace(/, url\([^)]+\) format\('woff'\)/g, "") : null,
};

export default defineConfig({
  // The server sets <base href>, so that one build works under any path.
  base: "./",
  plugins: [woff2Only, catalogues],
  build: {
    outDir: "../src/gloaming/static",
    emptyOutDir: true,
    // The Content-Security-Policy allows no font from a data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
