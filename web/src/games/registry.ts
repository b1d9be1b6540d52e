import { loadMessages } from "../i18n";
import type { Cover, Game } from "./types";

const covers = import.meta.glob<Cover>("./*/cover/index.tsx", { eager: true, import: "default" });
const games = import.meta.glob<Game>("./*/game.tsx", { import: "default" });

/** By the game's name, which is its folder's. */
export const COVERS: ReadonlyMap<string, Cover> = new Map(
  Object.entries(covers)
    .sort(([, a], [, b]) => a.order - b.order)
    .map(([path, cover]) => [path.split("/")[1] ?? "", cover]),
);

export async function loadGame(name: string): Promise<Game> {
  const game = await games[`./${name}/game.tsx`]?.();
  if (!game) throw new Error(`The page has no game "${name}"`);
  await loadMessages();
  return game;
}
