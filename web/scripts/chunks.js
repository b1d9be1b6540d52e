// Which of the built files each module goes in. There are few of them, because a tunnel carries only 200 requests at
// once for a whole party: the first screen, each game, and each review come as one script, one style sheet and one file
// of messages.

const MESSAGES = /\/messages\/([\w-]+)\.json$/;
const GAME = /\/src\/games\/([^/]+)\/(?:(cover|review|profile)\/)?/;

function messagesChunk(id, language) {
  const [, game, part] = id.match(GAME) ?? [];
  if (game && part !== "cover") return `${game}${part ? `-${part}` : ""}-${language}`;
  if (id.includes("/src/profile/")) return `profile-${language}`;
  if (id.includes("/src/tournament/messages/")) return `tournament-${language}`;
  return id.includes("/src/review/") ? `review-${language}` : language;
}

/** The modules whose loading brings this one with it: the page's entry, and those that are fetched on demand. */
function entriesOf(id, graph) {
  const reached = new Set([id]);
  for (const each of reached) for (const importer of graph.getModuleInfo(each)?.importers ?? []) reached.add(importer);
  return [...reached].filter((each) => {
    const module = graph.getModuleInfo(each);
    return module?.isEntry || module?.dynamicImporters.length;
  });
}

export function chunkOf(id, graph) {
  const language = id.match(MESSAGES)?.[1];
  if (language) return messagesChunk(id, language);
  const entries = entriesOf(id, graph);
  // A game's review comes after the game, so it can take what the two share from there.
  const owners = new Set(entries.map((entry) => entry.match(GAME)?.[1] ?? entry));
  if (owners.size !== 1 || entries.some((entry) => graph.getModuleInfo(entry).isEntry)) return "start";
  return entries.some((entry) => entry.endsWith("/game.tsx")) ? [...owners][0] : null;
}
