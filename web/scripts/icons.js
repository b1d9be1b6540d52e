// `import troll from "icon:troll"` gives the outline of one of the game-icons, so only those in use are bundled.
import { createRequire } from "node:module";

import svgpath from "svgpath";

const PREFIX = "icon:";
const set = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");

export function outline(name) {
  const body = set.icons[name]?.body;
  if (!body) throw new Error(`game-icons has no icon "${name}"`);
  // A tenth of a unit in 512 is finer than any screen shows, and the digits beyond it compress badly.
  const paths = [...body.matchAll(/ d="([^"]+)"/g)].map(([, path]) => svgpath(path).rel().round(1).toString());
  return paths.join("").replace(/(?<!\d)0\./g, ".");
}

export function icons() {
  return {
    name: "game-icons",
    resolveId: { filter: { id: /^icon:/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: new RegExp(`^\0${PREFIX}`) },
      handler: (id) => `export default ${JSON.stringify(outline(id.slice(PREFIX.length + 1)))}`,
    },
  };
}
