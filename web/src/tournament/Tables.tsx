import magnifier from "icon:magnifying-glass";
import quill from "icon:quill-ink";
import { useState } from "preact/hooks";
import { href } from "../router";
import { Button, LinkButton } from "../ui/Button";
import { classes } from "../ui/classes";
import type { TournamentState, TournamentTable } from "../wire.gen";
import { Correct } from "./Correct";
import { Crest } from "./Crest";
import type { Feed } from "./feed";
import { Stepper, usePages } from "./Pages";
import { Name } from "./parts";
import { hasReview, inPlay } from "./reading";
import { t } from "./text";
import { type Names, namesIn, pointsText } from "./words";

export function TableLinks({ table, state }: { table: TournamentTable; state: TournamentState }) {
  const { id, status } = table;
  const isOwn = state.you.tables.includes(id);
  if (status === "void") return null;
  return (
    <span class="table-links">
      <LinkButton kind={isOwn ? "primary" : "quiet"} href={href("table", id)}>
        {t(isOwn ? "playGame" : status === "playing" ? "watch" : "seeGame")}
      </LinkButton>
      {hasReview(table) && <LinkButton kind="quiet" icon={magnifier} label={t("review")} href={href("review", id)} />}
    </span>
  );
}

/** Who sits at a table, with their points once it has a result. */
export function Seats({ table, names }: { table: TournamentTable; names: Names }) {
  const { players, places, points, forfeited, absent } = table;
  const byPlace = players
    .map((player, seat) => ({ player, seat, place: places?.[seat] ?? 0 }))
    .toSorted((a, b) => a.place - b.place);
  const isAhead = (seat: number) => places?.[seat] === 1 && places.some((place) => place > 1);
  return (
    <ul class="pairing-seats">
      {byPlace.map(({ player, seat }) => (
        <li key={seat} class={classes(isAhead(seat) && "pairing-winner")}>
          <Crest of={player} />
          <Name>{names(player)}</Name>
          {player && forfeited.includes(player) && (
            <small>{t(absent.includes(player) ? "outcome.absent" : "outcome.forfeited")}</small>
          )}
          {points && player && <b>{pointsText(points[seat] ?? 0)}</b>}
        </li>
      ))}
    </ul>
  );
}

const SEATS_ON_A_PAGE = 16;

/** One round's tables, with the viewer's first and then those in play. */
export function Tables({ feed, state }: { feed: Feed; state: TournamentState }) {
  const [chosen, choose] = useState<number>();
  const [correcting, correct] = useState<string>();
  const present = inPlay(state)[0]?.round ?? state.round;
  const round = chosen ?? present;
  const urgency = ({ players, status }: TournamentTable) =>
    2 * Number(!!state.you.player && players.includes(state.you.player)) + Number(status === "playing");
  const tables = state.tables.filter((table) => table.round === round).toSorted((a, b) => urgency(b) - urgency(a));
  const { shown, pager, showItem } = usePages(tables, Math.ceil(SEATS_ON_A_PAGE / state.settings.table_size));
  const names = namesIn(state);
  const byes = state.standings.filter(({ byes }) => byes.includes(round));
  const corrected = state.tables.find(({ id }) => id === correcting);
  function showRound(index: number) {
    // Coming back to the present round means following it again.
    choose(index + 1 === present ? undefined : index + 1);
    showItem(0);
  }
  return (
    <section class="panel" aria-label={t("tables")}>
      <header class="panel-head">
        <h2>{t("tables")}</h2>
        {state.round > 1 && (
          <Stepper at={round - 1} count={state.round} labels={[t("round.back"), t("round.next")]} onChange={showRound}>
            {t("round", { round })}
          </Stepper>
        )}
      </header>
      <ul class="pairings">
        {shown.map((table) => (
          <li key={table.id} class="pairing" data-status={table.status}>
            <header>
              <h3>
                {t("table", { number: table.number })}
                <small>
                  {table.corrected ? t("corrected.short") : table.status !== "over" && t(`outcome.${table.status}`)}
                </small>
              </h3>
              <TableLinks table={table} state={state} />
              {state.you.is_organiser && (
                <Button kind="quiet" icon={quill} label={t("correct")} onClick={() => correct(table.id)} />
              )}
            </header>
            <Seats table={table} names={names} />
          </li>
        ))}
      </ul>
      {pager}
      {byes.map(({ player }) => (
        <p key={player} class="hint pairing-bye">
          {t("hasBye", { name: names(player) })}
        </p>
      ))}
      {corrected && <Correct feed={feed} table={corrected} names={names} onClose={() => correct(undefined)} />}
    </section>
  );
}
