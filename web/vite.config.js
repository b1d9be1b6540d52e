import { defineConfig } from "vite";
import { icons } from "./scripts/icons.js";

export default defineConfig({
  // Relative addresses let a proxy put the page under any path.
  base: "./",
  plugins: [icons()],
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false }, reportCompressedSize: false },
  server: { proxy: { "/api": { target: process.env.DRAGONTABLE_URL ?? "http://127.0.0.1:8642", ws: true } } },
});
