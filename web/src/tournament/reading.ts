// What a tournament's state means, for the page and the big screen alike.
import type { TournamentStanding, TournamentState, TournamentTable } from "../wire.gen";

export type Phase = "open" | "scheduled" | "needsPlayers" | "paused" | "break" | "playing" | "over";

export const inPlay = ({ tables }: TournamentState) => tables.filter(({ status }) => status === "playing");

export function phaseOf(state: TournamentState): Phase {
  if (state.status === "over") return "over";
  if (state.paused) return "paused";
  if (state.needs_players) return "needsPlayers";
  if (state.status === "open") return state.starts_at === null ? "open" : "scheduled";
  return state.next_round_in === null ? "playing" : "break";
}

export type Part = "stranger" | "table" | "forfeited" | "bye" | "waiting" | Exclude<TournamentStanding["status"], "in">;

/** Where the viewer stands in the present round. */
export function partOf(state: TournamentState): Part {
  const { you, round, standings } = state;
  if (you.tables.length > 0) return state.seat || playsAllAtOnce(state) ? "table" : "forfeited";
  if (you.status !== "in") return you.status ?? "stranger";
  const hasBye = standings.find(({ player }) => player === you.player)?.byes.includes(round);
  return hasBye && phaseOf(state) === "playing" ? "bye" : "waiting";
}

export type Outcome = "won" | "drew" | "placed" | "lost" | "forfeited" | "absent" | "playing" | "void" | "bye" | "out";

export interface RoundResult {
  round: number;
  outcome: Outcome;
  table?: TournamentTable;
  place?: number;
  points?: number;
}

function outcomeAt({ status, places, absent, forfeited, corrected }: TournamentTable, player: string, place = 0) {
  if (!places) return status === "playing" ? "playing" : "void";
  if (!corrected && absent.includes(player)) return "absent";
  if (!corrected && forfeited.includes(player)) return "forfeited";
  const [isFirst, isLast] = [places.every((other) => other >= place), places.every((other) => other <= place)];
  if (isFirst) return isLast ? "drew" : "won";
  return isLast && places.indexOf(place) === places.lastIndexOf(place) ? "lost" : "placed";
}

/** Counted from 1, whatever numbers the server or the organiser used. */
export const placeAt = (places: readonly number[], seat: number) =>
  1 + places.filter((other) => other < (places[seat] ?? 0)).length;

/** One for each round so far. */
export function resultsOf(state: TournamentState, { player, byes }: TournamentStanding): RoundResult[] {
  const own = new Map(state.tables.filter(({ players }) => players.includes(player)).map((one) => [one.round, one]));
  return Array.from({ length: state.round }, (_, index): RoundResult => {
    const round = index + 1;
    const table = own.get(round);
    if (!table) return { round, outcome: byes.includes(round) ? "bye" : "out" };
    const seat = table.players.indexOf(player);
    const outcome = outcomeAt(table, player, table.places?.[seat]);
    return {
      round,
      outcome,
      table,
      place: table.places ? placeAt(table.places, seat) : undefined,
      points: table.points?.[seat],
    };
  });
}

/** Whether there are moves to look back on. */
export const hasReview = ({ status, absent, players }: TournamentTable) =>
  status === "over" && players.length - absent.length > 1;

export interface Step {
  rank: number;
  players: TournamentStanding[];
}

/** Those who share a rank share a step. Nobody stands there who was removed, or has no point. */
export function podiumOf({ standings }: TournamentState): Step[] {
  const placed = standings.filter(({ status, points }) => status !== "removed" && points > 0);
  const ranks = placed.map(({ rank }) => rank);
  return [1, 2, 3]
    .map((rank) => ({ rank, players: placed.filter((_, index) => placeAt(ranks, index) === rank) }))
    .filter(({ players }) => players.length > 0);
}

/** Those who have joined and not left. */
export const entrants = ({ standings }: TournamentState) =>
  standings.filter(({ status }) => status !== "withdrawn" && status !== "removed");

/** A slow league begins all its games together, so its rounds only number them. */
export const playsAllAtOnce = ({ format, settings }: TournamentState) =>
  format === "league" && settings.pace === "slow";

/** A league adds rounds for a latecomer, so only a Swiss can be sure. */
export const isLastRound = ({ format, status, round, rounds }: TournamentState) =>
  format === "swiss" && status === "playing" && round === rounds;

/** Each player's rank by quality of play, and that as one to five stars, spread evenly over the field. */
export function playRanks({ standings }: TournamentState): Map<string, { rank: number; of: number; stars: number }> {
  const qualities = standings.flatMap(({ quality }) => quality ?? []).toSorted((a, b) => b - a);
  const of = qualities.length;
  return new Map(
    standings.flatMap(({ player, quality }) => {
      if (quality === null) return [];
      const ahead = qualities.indexOf(quality);
      // In a small field, being last says little.
      const stars = 5 - Math.floor((5 * ahead) / Math.max(5, of));
      return [[player, { rank: ahead + 1, of, stars }]];
    }),
  );
}
