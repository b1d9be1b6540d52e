// Figures and phrases that several screens share.
import { computed } from "@preact/signals";
import { t as accountText } from "../account/text";
import { COVERS } from "../games/registry";
import { language } from "../i18n";
import type { TournamentState } from "../wire.gen";
import { momentOf } from "./links/times";
import { entrants, inPlay, phaseOf, placeAt, playsAllAtOnce, type RoundResult } from "./reading";
import { t } from "./text";

// Making a format costs far more than using it, and a page of standings has hundreds of figures.
const numberFormat = (options: Intl.NumberFormatOptions) =>
  computed(() => new Intl.NumberFormat(language.value, options));
/** Thirds and fifths come up at larger tables. */
const POINTS = numberFormat({ maximumFractionDigits: 2 });
const LUCK = numberFormat({ minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay: "exceptZero" });

export const pointsText = (points: number) => POINTS.value.format(points);

/** "2.5 points". */
export const scoreText = (points: number) => t("pointsCount", { count: points, points: pointsText(points) });

export const luckText = (luck: number) => LUCK.value.format(luck).replace("-", "−");

/** Quality of play is a loss, negated, in a unit that differs by game. So it is told against the field's average. */
export function qualityText({ standings }: TournamentState, quality: number): string {
  const all = standings.flatMap((each) => each.quality ?? []);
  const average = all.reduce((sum, each) => sum + each, 0) / all.length;
  const extra = average < 0 ? quality / average - 1 : 0;
  if (Math.abs(extra) < 0.005) return t("play.average");
  const share = Math.abs(extra).toLocaleString(language.value, { style: "percent" });
  return t(extra < 0 ? "play.better" : "play.worse", { share });
}

export const nameOf = ({ name }: { name: string | null }) => name ?? accountText("formerPlayer");

/** The name for a seat's player, where null is a bot. */
export type Names = (player: string | null) => string;

export function namesIn({ standings }: TournamentState): Names {
  const names = new Map(standings.map(({ player, name }) => [player, name]));
  return (player) => (player ? nameOf({ name: names.get(player) ?? null }) : t("bot"));
}

export function resultText({ outcome, place, table }: RoundResult): string {
  return t(`outcome.${outcome}`, { place, count: table?.players.length });
}

/** "Ann wins" or "Draw" for two, and "1. Ann, 2. Bo, 2. Cy" for more. Both lists are by seat. */
export function placesText(places: readonly number[], names: readonly string[]): string {
  const ranked = names.map((name, seat) => ({ name, place: placeAt(places, seat) }));
  const [first, second] = ranked.sort((a, b) => a.place - b.place);
  if (ranked.length !== 2) return ranked.map(({ place, name }) => `${place}. ${name}`).join(", ");
  return second?.place === 1 ? t("outcome.drew") : t("wins", { name: first?.name });
}

/** What the whole room is waiting for. */
export function phaseText(state: TournamentState): string {
  const phase = phaseOf(state);
  if (phase === "playing" && playsAllAtOnce(state)) return t("phase.league", { count: inPlay(state).length });
  return t(`phase.${phase}`, {
    count: inPlay(state).length,
    next: state.round + 1,
    least: state.min_players,
    time: state.starts_at && momentOf(state.starts_at),
  });
}

export function roundText(state: TournamentState): string {
  const { status, round, rounds, tables } = state;
  if (status === "open") return t("players", { count: entrants(state).length });
  if (status === "over") return t("finalStandings");
  if (playsAllAtOnce(state)) return t("gamesOf", { done: tables.length - inPlay(state).length, all: tables.length });
  return t("roundOf", { round, rounds });
}

export function aboutText({ name, game, format, rounds, settings }: TournamentState): string {
  const parts = [
    name && COVERS.get(game)?.title(),
    t(`format.${format}`),
    format === "swiss" && rounds && t("rounds", { count: rounds }),
    settings.rated && t("rated"),
  ];
  return parts.filter(Boolean).join(" · ");
}
