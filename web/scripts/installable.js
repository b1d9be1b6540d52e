// The files that keep their names from build to build: what a home screen or a messenger needs, and the fonts' licences.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { outline } from "./icons.js";

const read = (module) => readFileSync(createRequire(import.meta.url).resolve(module));
const TABLE = "#17100b";
const SIZES = [192, 512];

/** `scale` leaves room round the dragon for the mask that a phone cuts icons to. */
function crest(scale, corner) {
  const margin = 256 * (1 - scale);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">
<rect width="512" height="512" rx="${corner}" fill="#4a1016"/>
<path transform="translate(${margin} ${margin}) scale(${scale})" fill="#ecbd55" d="${outline("wyvern")}"/></svg>`;
}

/** For Android's status bar, which takes only the shape. */
function badge() {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512" width="96" height="96">
<path fill="#fff" d="${outline("wyvern")}"/></svg>`;
  return new Resvg(svg).render().asPng();
}

/** What a messenger shows beside a link. Some crop it to a square, so what matters is in the middle. */
function preview() {
  const drawing = (name, x, y, size, fill) =>
    `<path transform="translate(${x} ${y}) scale(${size / 512})" fill="${fill}" d="${outline(name)}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 630" width="1200" height="630">
<radialGradient id="light" r="0.7"><stop stop-color="#6a1820"/><stop offset="1" stop-color="${TABLE}"/></radialGradient>
<rect width="1200" height="630" fill="url(#light)"/>
<rect x="24" y="24" width="1152" height="582" rx="20" fill="none" stroke="#b07d22" stroke-width="3"/>
${drawing("two-coins", 95, 235, 160, "#b07d22")}${drawing("mineral-heart", 945, 235, 160, "#b07d22")}
${drawing("wyvern", 435, 80, 330, "#ecbd55")}
<text x="600" y="530" text-anchor="middle" font-size="100" fill="#ffe19a">Dragontable</text></svg>`;
  const fontBuffers = [read("@fontsource/eczar/files/eczar-latin-600-normal.woff2")];
  return new Resvg(svg, { font: { fontBuffers } }).render().asPng();
}

const MANIFEST = {
  name: "Dragontable",
  short_name: "Dragontable",
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: TABLE,
  theme_color: TABLE,
  icons: SIZES.map((size) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose: "any maskable",
  })),
};

const LINKS = [
  { rel: "icon", href: "icon.svg", type: "image/svg+xml" },
  { rel: "apple-touch-icon", href: "icon-192.png" },
  { rel: "manifest", href: "manifest.webmanifest" },
];

export function installable() {
  return {
    name: "installable",
    apply: "build",
    transformIndexHtml: () => LINKS.map((attrs) => ({ tag: "link", attrs, injectTo: "head" })),
    async generateBundle() {
      await initWasm(read("@resvg/resvg-wasm/index_bg.wasm"));
      const png = (value) => new Resvg(crest(0.66, 0), { fitTo: { mode: "width", value } }).render().asPng();
      const files = {
        "manifest.webmanifest": JSON.stringify(MANIFEST),
        "icon.svg": crest(0.88, 96),
        ...Object.fromEntries(SIZES.map((size) => [`icon-${size}.png`, png(size)])),
        "badge.png": badge(),
        "preview.png": preview(),
        "notifier.js": read("../src/push/notifier.js"),
        "font-licences.txt": ["@fontsource/eczar", "@fontsource-variable/source-sans-3"]
          .map((font) => `${font}\n\n${read(`${font}/LICENSE`)}`)
          .join("\n\n"),
      };
      for (const [fileName, source] of Object.entries(files)) this.emitFile({ type: "asset", fileName, source });
    },
  };
}
