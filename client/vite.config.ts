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
    // public/too-old.js turns away anything older.
    target: ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"],
    emptyOutDir: true,
    // The Content-Security-Policy allows no font from a data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
