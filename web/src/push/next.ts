import type { Summary } from "../wire.gen";

export const waitsForMe = ({ table, seat, to_act, has_answered }: Summary) =>
  table.status === "playing" && !table.paused && !!seat && to_act.includes(seat) && !has_answered;

const timeLeft = ({ seconds_left }: Summary) => seconds_left ?? Number.MAX_VALUE;

/** The other slow tables that wait for the player: the nearest deadline first, and then the longest wait. */
export const nextGames = (summaries: readonly Summary[], current: string) =>
  summaries
    .filter((each) => each.table.id !== current && each.table.settings.pace === "slow" && waitsForMe(each))
    .toSorted((a, b) => timeLeft(a) - timeLeft(b) || a.updated - b.updated);
