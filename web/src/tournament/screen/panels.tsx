import rosette from "icon:ribbon-medal";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import type { TournamentState } from "../../wire.gen";
import { Crest } from "../Crest";
import { Luck, Name, Rank, Stars } from "../parts";
import { entrants, inPlay, playRanks, playsAllAtOnce } from "../reading";
import { Seats } from "../Tables";
import { t } from "../text";
import { nameOf, namesIn, phaseText, pointsText } from "../words";
import { useTurningPages } from "./paging";

/** How many fit. */
const ROWS = 10;
const ARRIVALS = 24;
const TABLES_BY_SEATS = [0, 0, 8, 6, 4, 4, 4];

export function Ladder({ state }: { state: TournamentState }) {
  const { page, shown, place } = useTurningPages(state.standings, ROWS);
  const ranks = playRanks(state);
  return (
    <section class="tv-ladder" aria-label={t("standings")} data-roomy={state.standings.length <= 7 || undefined}>
      <header>
        <h2>
          {t("standings")} <small>{place}</small>
        </h2>
        <span>{t("pointsShort")}</span>
        <span>{t("luck")}</span>
        <span>{t("play")}</span>
      </header>
      <ol key={page} class="tv-rows">
        {shown.map((standing) => {
          const { player, rank, points, status, luck } = standing;
          return (
            <li key={player} class={classes(status !== "in" && state.status !== "over" && "standings-out")}>
              <Rank rank={rank} hasPoints={points > 0 && status !== "removed"} />
              <Crest of={player} />
              <b>
                <Name>{nameOf(standing)}</Name>
                {state.best_play.includes(player) && <Icon of={rosette} label={t("bestPlay")} />}
              </b>
              <strong>{pointsText(points)}</strong>
              <Luck luck={luck} />
              <Stars count={ranks.get(player)?.stars} />
            </li>
          );
        })}
      </ol>
    </section>
  );
}

export function TablesInPlay({ state }: { state: TournamentState }) {
  const tables = inPlay(state);
  const seats = Math.max(...tables.map(({ players }) => players.length));
  const size = TABLES_BY_SEATS[seats] ?? 1;
  const { page, shown, place } = useTurningPages(tables, size);
  const names = namesIn(state);
  return (
    <section
      class="tv-tables"
      aria-label={t("tables")}
      data-roomy={tables.length <= size / 2 || undefined}
      data-seats={seats}
    >
      <h2>
        {state.paused ? t("tables") : phaseText(state)} <small>{place}</small>
      </h2>
      <ul key={page} class="tv-pairings">
        {shown.map((table) => (
          <li key={table.id}>
            <h3>{playsAllAtOnce(state) ? t("round", { round: table.round }) : t("table", { number: table.number })}</h3>
            <Seats table={table} names={names} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The latest to come, so that each sees their own name go up. */
export function Arrivals({ state }: { state: TournamentState }) {
  const all = entrants(state);
  const shown = all.slice(-ARRIVALS);
  return (
    <section class="tv-arrivals" aria-label={t("entrants")}>
      <h2>{all.length > 0 ? t("players", { count: all.length }) : t("nobodyYet")}</h2>
      <ul class="tv-guests" data-size={all.length <= 6 ? "large" : all.length <= 12 ? "medium" : "small"}>
        {shown.map((each) => (
          <li key={each.player}>
            <Crest of={each.player} />
            <Name>{nameOf(each)}</Name>
          </li>
        ))}
      </ul>
    </section>
  );
}
