import { defineConfig } from "vite";
import { icons } from "./scripts/icons.js";
import { installable } from "./scripts/installable.js";

const FIRST_MESSAGES = /\/(?:src\/(?:ui|net|shell|table|guide)|cover)\/messages\/(.+)\.json$/;

/** The messages that the first screen waits for come in one file for each language. */
const messages = { debugName: "messages", name: (id) => id.match(FIRST_MESSAGES)?.[1] ?? null };
const start = { name: "start", tags: ["$initial"] };

export default defineConfig({
  // Relative addresses let a proxy put the page under any path.
  base: "./",
  plugins: [icons(), installable()],
  build: {
    assetsInlineLimit: 0,
    license: { fileName: "licences.txt" },
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups: [messages, start] } } },
  },
  server: { proxy: { "/api": { target: process.env.DRAGONTABLE_URL ?? "http://127.0.0.1:8642", ws: true } } },
});
