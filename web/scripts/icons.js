// `import troll from "icon:troll"` gives the outline of one of the game-icons, so only those in use are bundled.
import { createRequire } from "node:module";

const PREFIX = "icon:";
const set = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");

export function outline(name) {
  const body = set.icons[name]?.body;
  if (!body) throw new Error(`game-icons has no icon "${name}"`);
  // The move to the origin keeps a path that starts with a relative move in its place.
  return [...body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]).join("M0 0");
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
