import { COVERS } from "../../games/registry";
import type { TournamentSummary } from "../../wire.gen";
import { t } from "./text";

export const titleOf = ({ name, game, format }: Pick<TournamentSummary, "name" | "game" | "format">) =>
  name || t(`title.${format}`, { game: COVERS.get(game)?.title() ?? game });

/** Nobody is taken to a slow game unasked. */
export const isCalledToRounds = ({ status, you }: Pick<TournamentSummary, "status" | "you">, pace: string) =>
  pace === "live" && status !== "over" && (you.status === "in" || you.tables.length > 0);
