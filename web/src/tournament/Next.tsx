// What happens next for whoever is looking, and what they can do about it.
import calendar from "icon:calendar";
import cup from "icon:coffee-cup";
import swords from "icon:crossed-swords";
import hourglass from "icon:sands-of-time";
import trophy from "icon:trophy-cup";
import { useEffect } from "preact/hooks";
import { duration, listOf } from "../i18n";
import { becomePlayer, me } from "../net/player";
import { playerName } from "../net/tickets";
import { NameField } from "../table/NameField";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { announce, toast } from "../ui/notices";
import { playSound } from "../ui/sound";
import type { TournamentState } from "../wire.gen";
import { AskButton, useAction } from "./acting";
import type { Feed } from "./feed";
import { OwnGames } from "./OwnGames";
import { Countdown, Progress } from "./parts";
import { isLastRound, type Part, type Phase, partOf, phaseOf, playsAllAtOnce, podiumOf } from "./reading";
import { t } from "./text";
import { nameOf, phaseText, roundText, scoreText } from "./words";

interface Props {
  feed: Feed;
  state: TournamentState;
}

const ICONS: Record<Phase, string> = {
  open: hourglass,
  scheduled: calendar,
  needsPlayers: hourglass,
  paused: cup,
  break: cup,
  playing: swords,
  over: trophy,
};

function JoinForm({ feed, state: { settings } }: Props) {
  const { run, isBusy, problem } = useAction();
  const name = me.value?.name ?? playerName.value.trim();
  function join(event: Event) {
    event.preventDefault();
    if (name) run(() => becomePlayer(name).then(() => feed.post(["join"])));
    else {
      toast(t("nameNeeded"));
      (event.target as HTMLFormElement).querySelector("input")?.focus();
    }
  }
  const time = duration(settings.turn_seconds ?? settings.deadline_seconds ?? 0);
  return (
    <form class="next-join" onSubmit={join}>
      {!me.value && <NameField />}
      <Button kind="primary" type="submit" aria-busy={isBusy}>
        <span>{me.value ? t("joinAs", { name }) : t("join")}</span>
      </Button>
      {problem}
      <p class="hint">{t(`join.${settings.pace}`, { time })}</p>
    </form>
  );
}

function Attendance({ feed, state }: Props) {
  const { run, isBusy, problem } = useAction();
  const { status } = state.you;
  const isOpen = state.status === "open";
  const post = (route: string) => () => run(() => feed.post([route]));
  if (status === "removed") return null;
  return (
    <div class="next-attendance">
      {!status && (
        <Button kind="quiet" aria-busy={isBusy} onClick={post("join")}>
          {t("playToo")}
        </Button>
      )}
      {status && status !== "in" && (
        <Button kind="primary" aria-busy={isBusy} onClick={post("join")}>
          {t(status === "withdrawn" ? "rejoin" : "comeBack")}
        </Button>
      )}
      {status === "in" && !playsAllAtOnce(state) && (
        <Button kind="quiet" aria-busy={isBusy} onClick={post("sit-out")}>
          {t("sitOut")}
        </Button>
      )}
      {status && status !== "withdrawn" && (
        <AskButton kind="quiet" action={t("withdraw")} isGrave work={() => feed.post(["withdraw"])}>
          <p>{t(isOpen ? "withdraw.open" : "withdraw.text")}</p>
        </AskButton>
      )}
      {problem}
    </div>
  );
}

function endWords(state: TournamentState): [string, string] {
  const winners = podiumOf(state)[0]?.players ?? [];
  const own = state.standings.find(({ player }) => player === state.you.player);
  const [count, names] = [winners.length, listOf(winners.slice(0, 3).map(nameOf))];
  const headline = own && winners.includes(own) ? t("youWon", { count }) : t("won", { count, names });
  const place =
    own &&
    t("youFinished", {
      rank: own.rank,
      count: state.standings.length,
      points: scoreText(own.points),
    });
  const early = state.log.find(({ kind }) => kind === "ended" || kind === "abandoned");
  const why = early && t(early.kind === "ended" ? "log.ended" : "log.abandoned");
  return [count > 0 && count <= 3 ? headline : t("phase.over"), [place, why].filter(Boolean).join(" ")];
}

function ownPlace({ standings, you }: TournamentState): string | undefined {
  const own = standings.find(({ player, games, points }) => player === you.player && games + points > 0);
  return own && `${t("rankOf", { rank: own.rank, count: standings.length })} · ${scoreText(own.points)}`;
}

/** A headline and a line under it. What concerns only the viewer goes first, if it is news. */
function wordsOf(state: TournamentState, part: Part): [string, string] {
  const phase = phaseText(state);
  if (state.status === "over") return endWords(state);
  if (part === "stranger" && (state.status === "open" || state.you.is_organiser)) return [phase, ""];
  if (part === "stranger") return [phase, t(isLastRound(state) ? "part.tooLate" : "part.late")];
  if (part === "table" && state.you.status === "removed") return [t("part.removed"), t("part.removed.game")];
  if (part === "table" && playsAllAtOnce(state)) return [t("part.games", { count: state.you.tables.length }), phase];
  if (part === "table") return [t("part.table"), state.you.status === "in" ? "" : t("part.lastGame")];
  const isAway = part === "absent" || part === "sitting_out" || part === "withdrawn";
  if (isAway && isLastRound(state)) return [t(`part.${part}`), t("part.done")];
  if (part !== "waiting") return [t(`part.${part}`), t(`part.${part}.text`)];
  const isLast = state.status === "playing" && state.round === state.rounds;
  return [
    phase,
    isLast ? t("part.done") : t(`part.${state.status === "open" ? "joined" : "next"}.${state.settings.pace}`),
  ];
}

export function Next({ feed, state }: Props) {
  const [phase, part] = [phaseOf(state), partOf(state)];
  const [headline, line] = wordsOf(state, part);
  const endsAt = phase === "needsPlayers" ? null : feed.nextRoundAt.value;
  const isOver = phase === "over";
  const hasRoundsToCome = !isOver && !isLastRound(state);
  // An organiser who chose not to play has more urgent buttons.
  const isInvited = part === "stranger" && !state.you.is_organiser;
  const isPhaseUntold = !isOver && headline !== phaseText(state) && line !== phaseText(state);
  useEffect(() => announce(headline), [phase, part]);
  useEffect(() => {
    if (isOver) playSound("fanfare");
  }, [isOver]);
  return (
    <section class="next" data-part={isOver ? "over" : part} aria-label={t("next")}>
      <div class="next-words">
        <Icon of={part === "table" && !isOver ? swords : ICONS[phase]} />
        <div>
          <h2>{headline}</h2>
          {line && <p>{line}</p>}
        </div>
        {endsAt && <Countdown endsAt={endsAt} />}
      </div>
      {!isOver && part === "table" && <OwnGames state={state} />}
      {hasRoundsToCome && isInvited && <JoinForm feed={feed} state={state} />}
      {(state.status === "playing" || isPhaseUntold) && (
        <div class="next-progress">
          <p>
            <b>{roundText(state)}</b> <span>{isPhaseUntold ? phaseText(state) : ownPlace(state)}</span>
          </p>
          {state.status === "playing" && <Progress state={state} />}
        </div>
      )}
      {hasRoundsToCome && !isInvited && <Attendance feed={feed} state={state} />}
    </section>
  );
}
