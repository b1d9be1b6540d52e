import { duration, listOf, timeLeft } from "../i18n";
import { me } from "../net/player";
import { ticketFor } from "../net/tickets";
import { forfeited, outcomeFor } from "../table/outcome";
import { playersOf } from "../table/players";
import { isOfferedRematch } from "../table/rematch";
import { ownSeat } from "../table/rules";
import { lastRead } from "../table/talk/unread";
import { nameOf, type Seat } from "../ui/seats";
import type { SeekState, Summary } from "../wire.gen";
import { t } from "./text";

/** A table's summary for its first seat on this device, with any further seats that are played here. */
export type Listed = Summary & { companions?: Seat[] };

/** One for each table, from a summary for each of this device's seats. */
export function byTable(summaries: readonly Summary[]): Listed[] {
  const tables = new Map<string, Listed>();
  for (const summary of summaries) {
    const first = tables.get(summary.table.id);
    if (!first) tables.set(summary.table.id, { ...summary, companions: [] });
    else if (summary.seat) first.companions?.push(summary.seat);
  }
  return [...tables.values()];
}

/** Adds the player's tables from the server to those that this browser has tickets for. */
export function withPlayers(held: readonly Listed[], own: readonly Summary[]): Listed[] {
  const tables = new Map(held.map((listed) => [listed.table.id, listed]));
  for (const summary of own) {
    const ticketed = tables.get(summary.table.id);
    // This browser can't know what was read on another, and old games mustn't all look new.
    if (!ticketed?.seat)
      tables.set(summary.table.id, summary.result && !ticketed ? { ...summary, last_chat: 0 } : summary);
  }
  return [...tables.values()];
}

const dueHere = ({ seat, companions = [], to_act }: Listed) =>
  to_act.filter((due) => due === seat || companions.includes(due));

export const isMyTurn = (listed: Listed) => !listed.result && !listed.table.paused && dueHere(listed).length > 0;

export const hasUnread = ({ table, last_chat = 0 }: Summary) => last_chat > lastRead(table.id);

/** Whether an answer is awaited, at a finished table or in its rematch's lobby. A player's list has that lobby. */
function hasOffer(summary: Summary): boolean {
  const seat = ownSeat(summary);
  return seat?.kind === "invited" || (isOfferedRematch(summary) && !(me.value && seat?.player === me.value.id));
}

function urgency(summary: Listed): number {
  if (isMyTurn(summary)) return 3;
  if (hasOffer(summary) || hasUnread(summary)) return 2;
  return summary.result ? 0 : 1;
}

export const byUrgency = (summaries: readonly Listed[]) =>
  summaries.toSorted((a, b) => urgency(b) - urgency(a) || b.updated - a.updated);

/** The deadline of a game that waits for the player, and otherwise how long ago it last changed. */
export function timeOf(summary: Listed, now = Date.now() / 1000): string {
  const { seconds_left, updated } = summary;
  if (seconds_left && isMyTurn(summary)) return t("timeLeft", { time: timeLeft(seconds_left, "narrow") });
  return now - updated < 120 ? t("justNow") : t("ago", { time: duration(now - updated, "short") });
}

/** A game that came of a seek is listed once: as news until this browser opens it or it ends, and then among the games. */
export function withoutRepeats(seeks: readonly SeekState[], games: readonly Listed[]) {
  const isOld = (id: string) => ticketFor(id).token || games.some(({ table, result }) => table.id === id && result);
  const news = seeks.filter(({ table }) => !(table && isOld(table)));
  return { seeks: news, games: games.filter(({ table }) => news.every((seek) => seek.table !== table.id)) };
}

export function statusOf(summary: Listed): string {
  const { table, seat, result, to_act } = summary;
  const namesOf = (seats: readonly Seat[]) => ({ names: listOf(seats.map((seat) => nameOf(playersOf(table), seat))) });
  // On a shared device "you" could be anyone.
  const isShared = !!summary.companions?.length;
  if (hasOffer(summary)) return t("rematchOffered");
  if (result) {
    if (table.called_off) return t("outcome.calledOff");
    if (result.winners.length === 0 && forfeited(table).length > 0) return t("outcome.other");
    const outcome = outcomeFor(seat, result);
    return isShared && outcome !== "draw" ? t("wonBy", namesOf(result.winners)) : t(`outcome.${outcome}`);
  }
  if (table.status === "lobby") return t("gathering");
  if (table.paused) return t("paused");
  if (isMyTurn(summary)) return isShared ? t("turnOf", namesOf(dueHere(summary))) : t("yourTurn");
  return t("waitingFor", namesOf(to_act));
}
