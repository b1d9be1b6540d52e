import rosette from "icon:ribbon-medal";
import { useMemo, useRef, useState } from "preact/hooks";
import { href } from "../router";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { useMedia } from "../ui/media";
import type { TournamentStanding, TournamentState } from "../wire.gen";
import { Crest } from "./Crest";
import { usePages } from "./Pages";
import { Luck, Name, Rank, Stars } from "./parts";
import { hasReview, playRanks, type RoundResult, resultsOf } from "./reading";
import { t } from "./text";
import { nameOf, pointsText, resultText } from "./words";
import "./standings.css";

const PAGE = 20;
/** A player's own sheet has all the rounds. */
const LAST_ROUNDS = 5;

const SIGNS: Partial<Record<RoundResult["outcome"], string>> = { playing: "•••", out: "–", void: "–" };

export const markOf = ({ outcome, points }: RoundResult) =>
  SIGNS[outcome] ?? (outcome === "bye" ? "+1" : pointsText(points ?? 0).replace(/^0(?=\D)/, ""));

function RoundCell({ result, name }: { result: RoundResult; name: string }) {
  const { round, outcome, table } = result;
  const label = t("roundResult", { name, round, result: resultText(result) });
  const mark = (
    <>
      <span class="mark" data-result={outcome} aria-hidden="true">
        {markOf(result)}
      </span>
      <span class="sr-only">{label}</span>
    </>
  );
  return (
    <td class="standings-round" title={label}>
      {table && outcome !== "void" ? (
        <a href={href(hasReview(table) ? "review" : "table", table.id)}>{mark}</a>
      ) : (
        <span>{mark}</span>
      )}
    </td>
  );
}

interface RowProps {
  state: TournamentState;
  standing: TournamentStanding;
  stars?: number;
  isWide: boolean;
  onOpen: (player: string) => void;
}

function Row({ state, standing, stars, isWide, onOpen }: RowProps) {
  const { player, rank, points, status, luck, tie_breaks } = standing;
  const results = resultsOf(state, standing).slice(-LAST_ROUNDS);
  const isOwn = player === state.you.player;
  const isOut = status !== "in" && (state.status !== "over" || status === "removed");
  const note = isOut ? t(`status.${status}`) : isOwn && t("you");
  return (
    <tr class={classes(isOwn && "standings-own", isOut && "standings-out")} aria-current={isOwn || undefined}>
      <td>
        <Rank rank={rank} hasPoints={points > 0 && status !== "removed"} />
      </td>
      <th scope="row">
        <button type="button" class="entrant" onClick={() => onOpen(player)}>
          <Crest of={player} />
          <span>
            <b>
              <Name>{nameOf(standing)}</Name>
              {state.best_play.includes(player) && <Icon of={rosette} label={t("bestPlay")} />}
            </b>
            <small>
              {!isWide &&
                !isOut &&
                results.map(({ round, outcome }) => <i key={round} class="pip" data-result={outcome} />)}
              {note && <span>{note}</span>}
            </small>
          </span>
        </button>
      </th>
      {isWide && results.map((result) => <RoundCell key={result.round} result={result} name={nameOf(standing)} />)}
      <td class="standings-points">{pointsText(points)}</td>
      {isWide && <td class="standings-ties">{tie_breaks.map(pointsText).join(" · ")}</td>}
      <td>
        <Luck luck={luck} />
      </td>
      <td>
        <Stars count={stars} />
      </td>
    </tr>
  );
}

const folded = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** A long list of players, a page at a time, with a field to find one by name. */
export function usePlayerPages(players: readonly TournamentStanding[], size: number) {
  const [sought, setSought] = useState("");
  const found = sought ? players.filter((each) => folded(nameOf(each)).includes(folded(sought))) : players;
  const pages = usePages(found, size);
  const search = (players.length > size || sought) && (
    <input
      class="input player-search"
      type="search"
      aria-label={t("search")}
      placeholder={t("search")}
      value={sought}
      onInput={(event) => {
        setSought(event.currentTarget.value);
        pages.showItem(0);
      }}
    />
  );
  return { ...pages, found, search, isSearching: !!sought };
}

export function Standings({ state, onOpen }: { state: TournamentState; onOpen: (player: string) => void }) {
  const isWide = useMedia("(min-width: 47em)");
  const { shown, found, pager, search, isSearching, showItem } = usePlayerPages(state.standings, PAGE);
  const ranks = useMemo(() => playRanks(state), [state]);
  const own = state.standings.find(({ player }) => player === state.you.player);
  const isOwnElsewhere = !!own && !isSearching && !shown.includes(own);
  const rounds = Array.from({ length: state.round }, (_, index) => index + 1).slice(-LAST_ROUNDS);
  const body = useRef<HTMLTableSectionElement>(null);
  function showOwn(standing: TournamentStanding) {
    showItem(found.indexOf(standing));
    // Once that page has been drawn.
    requestAnimationFrame(() => body.current?.querySelector<HTMLElement>("[aria-current] button")?.focus());
  }
  const row = (standing: TournamentStanding) => (
    <Row key={standing.player} {...{ state, standing, isWide, onOpen }} stars={ranks.get(standing.player)?.stars} />
  );
  return (
    <section class="panel standings" aria-label={t("standings")}>
      <header class="panel-head">
        <h2>{t("standings")}</h2>
        {search}
      </header>
      <table>
        <thead>
          <tr>
            <th scope="col" class="standings-rank">
              <span class="sr-only">{t("rank")}</span>
            </th>
            <th scope="col">{t("player")}</th>
            {isWide &&
              rounds.map((round) => (
                <th key={round} scope="col" class="standings-round">
                  {t("roundShort", { round })}
                </th>
              ))}
            <th scope="col" class="standings-points">
              {t("pointsShort")}
            </th>
            {isWide && (
              <th scope="col" class="standings-ties" title={state.tie_breaks.map((tie) => t(`tie.${tie}`)).join(" · ")}>
                {t("tieBreaks")}
              </th>
            )}
            <th scope="col" class="standings-luck">
              {t("luck")}
            </th>
            <th scope="col" class="standings-play">
              {t("play")}
            </th>
          </tr>
        </thead>
        <tbody ref={body}>{shown.map(row)}</tbody>
        {isOwnElsewhere && <tfoot>{row(own)}</tfoot>}
      </table>
      {found.length === 0 && <p class="empty">{t("nobodyFound")}</p>}
      {pager && (
        <div class="standings-pages">
          {pager}
          {isOwnElsewhere && <Button onClick={() => showOwn(own)}>{t("findMe")}</Button>}
        </div>
      )}
      <p class="hint standings-key">{t.rich("key")}</p>
    </section>
  );
}
