import { listOf } from "../i18n";
import { href } from "../router";
import { LinkButton } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import type { TournamentStanding, TournamentState } from "../wire.gen";
import { AskButton } from "./acting";
import { Crest } from "./Crest";
import type { Feed } from "./feed";
import { Luck, Stars } from "./parts";
import { playRanks, resultsOf } from "./reading";
import { markOf } from "./Standings";
import { TableLinks } from "./Tables";
import { t } from "./text";
import { luckText, nameOf, namesIn, pointsText, qualityText, resultText, scoreText } from "./words";

interface Props {
  state: TournamentState;
  standing: TournamentStanding;
}

function Figures({ state, standing: { player, luck, quality, tie_breaks } }: Props) {
  const play = playRanks(state).get(player);
  const luckKind = luck === null ? "unknown" : Math.abs(luck) < 0.05 ? "even" : luck > 0 ? "good" : "bad";
  return (
    <dl class="player-figures">
      <dt>{t("luck")}</dt>
      <dd>
        <Luck luck={luck} />
        <small class="hint">{t(`luck.${luckKind}`, { games: luckText(Math.abs(luck ?? 0)).replace("+", "") })}</small>
      </dd>
      <dt>{t("play")}</dt>
      <dd>
        <Stars count={play?.stars} />
        <small class="hint">
          {play ? `${t("play.means", play)} ${qualityText(state, quality ?? 0)}` : t("luck.unknown")}
        </small>
      </dd>
      <dt>{t("tieBreaks")}</dt>
      <dd>
        {state.tie_breaks.map((tie, index) => (
          <span key={tie} class="chip">
            {t(`tie.${tie}`)} <b>{pointsText(tie_breaks[index] ?? 0)}</b>
          </span>
        ))}
      </dd>
    </dl>
  );
}

function Games({ state, standing }: Props) {
  const names = namesIn(state);
  return (
    <ol class="player-games">
      {resultsOf(state, standing).map((result) => {
        const { round, outcome, table } = result;
        const rivals = table?.players.filter((player) => player !== standing.player).map(names);
        return (
          <li key={round}>
            <span class="mark" data-result={outcome} aria-hidden="true">
              {markOf(result)}
            </span>
            <span>
              <b>
                {t("round", { round })} · {resultText(result)}
              </b>
              {rivals && <small class="hint">{t("against", { names: listOf(rivals) })}</small>}
              {table?.corrected && <small class="hint">{t("corrected")}</small>}
            </span>
            {table && <TableLinks table={table} state={state} />}
          </li>
        );
      })}
    </ol>
  );
}

/** One player's whole tournament, and what the organiser can do about them. */
export function PlayerSheet({ feed, state, standing, onClose }: Props & { feed: Feed; onClose: () => void }) {
  const { player, rank, points, status } = standing;
  const name = nameOf(standing);
  const change = status === "removed" ? "readmit" : "remove";
  const buttons = (
    <>
      {standing.name && <LinkButton href={href("player", player)}>{t("playerPage")}</LinkButton>}
      {state.you.is_organiser && state.status !== "over" && (
        <AskButton action={t(change)} isGrave={change === "remove"} work={() => feed.post(["players", player, change])}>
          <p>{t(`${change}.text`, { name })}</p>
        </AskButton>
      )}
    </>
  );
  return (
    <Sheet title={name} onClose={onClose} footer={buttons}>
      <div class="stack">
        <div class="player-head">
          <Crest of={player} />
          <p>
            {state.status !== "open" && (
              <b>
                {t("rankOf", { rank, count: state.standings.length })} · {scoreText(points)}
              </b>
            )}
            {state.status !== "over" && <span class="hint">{t(`status.${status}`)}</span>}
          </p>
        </div>
        {state.status !== "open" && <Games state={state} standing={standing} />}
        {state.status !== "open" && <Figures state={state} standing={standing} />}
      </div>
    </Sheet>
  );
}
