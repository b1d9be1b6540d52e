// What the organiser's form holds, and what follows from it.
import type { Cover, Options } from "../games/types";
import type { Level } from "../table/players";
import type { NewTournament } from "../wire.gen";

export interface Plan {
  game: string;
  format: "swiss" | "league";
  name: string;
  /** As typed. Null to start by hand. */
  start: string | null;
  isPlaying: boolean;
  /** Whatever is undefined follows the game and the format. Null rounds follow the number of players. */
  rounds?: number | null;
  pace?: "live" | "slow";
  tableSize?: number;
  options?: Options;
  hasBadOptions?: boolean;
  /** Those that were chosen at the present pace. */
  clocks: Pick<NewTournament, "turn_seconds" | "deadline_seconds" | "timer_seconds">;
  noShowSeconds: number;
  breakSeconds: number;
  bots: Level | null;
  rated: boolean;
}

export const freshPlan = (game: string): Plan => ({
  game,
  format: "swiss",
  name: "",
  start: null,
  isPlaying: true,
  clocks: {},
  noShowSeconds: 120,
  breakSeconds: 60,
  bots: null,
  rated: false,
});

type Box = Pick<Cover, "minutes" | "players">;

export const paceOf = ({ pace, format }: Plan) => pace ?? (format === "league" ? "slow" : "live");

/** By default, as many as fit an evening. */
export const roundsOf = ({ rounds }: Plan, { minutes }: Box) =>
  rounds === undefined ? (minutes > 20 ? 3 : 4) : rounds;

/** A round lasts as long as its slowest table, which is taken to need a quarter more than the box says. */
export function minutesFor(rounds: number, plan: Plan, { minutes }: Box): number {
  const total = rounds * minutes * 1.25 + ((rounds - 1) * plan.breakSeconds) / 60;
  return 5 * Math.round(total / 5);
}

/** The server refuses a clock that the pace doesn't have, so only those that apply are sent. */
export function requestOf(plan: Plan, box: Box): NewTournament {
  const { game, format, name, options, clocks, bots, rated } = plan;
  const pace = paceOf(plan);
  const waits = pace === "live" && { no_show_seconds: plan.noShowSeconds, break_seconds: plan.breakSeconds };
  const rounds = format === "swiss" ? roundsOf(plan, box) : null;
  return { game, format, name, pace, rounds, options, bots, rated, table_size: plan.tableSize, ...clocks, ...waits };
}
