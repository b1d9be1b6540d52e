// What the organiser's form holds, and what follows from it.
import type { Cover } from "../games/types";
import type { Level } from "../table/players";
import type { NewTournament } from "../wire.gen";

export const DAY = 86_400;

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
  turnSeconds: number;
  noShowSeconds: number;
  breakSeconds: number;
  deadlineSeconds: number;
  bots: Level | null;
  rated: boolean;
}

export const freshPlan = (game: string): Plan => ({
  game,
  format: "swiss",
  name: "",
  start: null,
  isPlaying: true,
  turnSeconds: 60,
  noShowSeconds: 120,
  breakSeconds: 60,
  deadlineSeconds: DAY,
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
  const { game, format, name, bots, rated } = plan;
  const pace = paceOf(plan);
  const clocks =
    pace === "live"
      ? { turn_seconds: plan.turnSeconds, no_show_seconds: plan.noShowSeconds, break_seconds: plan.breakSeconds }
      : { deadline_seconds: plan.deadlineSeconds };
  const rounds = format === "swiss" ? roundsOf(plan, box) : null;
  return { game, format, name, pace, rounds, bots, rated, table_size: plan.tableSize, ...clocks };
}
