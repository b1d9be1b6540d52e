// Takes a player to each round's table, from whatever screen they are on.
import { useEffect, useRef, useState } from "preact/hooks";
import { duration } from "../i18n";
import { api } from "../net/http";
import { pushedPlayer } from "../push/subscription";
import { go, route } from "../router";
import { stored } from "../storage";
import { giveAlert } from "../table/alerts";
import { useAwake } from "../ui/awake";
import { Button } from "../ui/Button";
import { announce } from "../ui/notices";
import { Sheet } from "../ui/Sheet";
import type { TournamentState, TournamentTable } from "../wire.gen";
import { Crest } from "./Crest";
import { tournamentPath, useFeed } from "./feed";
import { awaitedAt, playingAt, setFollowed } from "./links/following";
import { isCalledToRounds, titleOf } from "./links/summary";
import { Bunting, Name, useSecondsUntil } from "./parts";
import { t } from "./text";
import { namesIn } from "./words";

const NOTICE_MS = 4000;
/** For a look at the score, when the next round follows a game at once. */
const AFTER_GAME_MS = 8000;
const VIBRATION_MS = [200, 100, 200];

/** The tables that this browser has been to or has put off. Nobody is taken to one twice, so Back always works. */
const answered = stored<string[]>("roundCalls", []);

function answer(table: string): void {
  if (!answered.peek().includes(table)) answered.value = [...answered.peek().slice(-19), table];
}

interface CallProps {
  state: TournamentState;
  table: TournamentTable;
}

function useIsInSight(): boolean {
  const [isInSight, setInSight] = useState(!document.hidden);
  useEffect(() => {
    const update = () => setInSight(!document.hidden);
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  return isInSight;
}

function Notice({ state, table: { id, round, number, players } }: CallProps) {
  const seconds = useSecondsUntil(useRef(Date.now() + NOTICE_MS).current);
  const names = namesIn(state);
  const enter = () => go("table", id);
  useEffect(() => {
    if (seconds === 0) enter();
  }, [seconds]);
  const buttons = (
    <>
      <Button onClick={() => answer(id)}>{t("call.later")}</Button>
      <Button kind="primary" onClick={enter}>
        {t("call.go", { seconds })}
      </Button>
    </>
  );
  return (
    <Sheet title={t("call", { round })} class="round-call" footer={buttons} onClose={() => answer(id)}>
      <Bunting />
      <ul class="round-call-players" data-count={players.length}>
        {players.map((player, seat) => (
          <li key={seat}>
            <Crest of={player} />
            <Name>{names(player)}</Name>
          </li>
        ))}
      </ul>
      <p>
        <b>{t("table", { number })}</b> · {titleOf(state)}
      </p>
      <p class="hint">{t("call.wait", { time: duration(state.settings.no_show_seconds ?? 0) })}</p>
    </Sheet>
  );
}

function useRoundAlert({ state, table }: CallProps): void {
  useEffect(() => {
    const text = t("call", { round: table.round });
    const [before, title] = [document.title, `● ${text} · ${titleOf(state)}`];
    document.title = title;
    announce(text);
    const isPushed = pushedPlayer.peek() === state.you.player;
    giveAlert(`round ${table.id}`, text, isPushed ? null : titleOf(state), "horn").catch(() => {});
    // A browser complains of a vibration on a page that was never touched.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(VIBRATION_MS);
    awaitedAt.value = table.id;
    return () => {
      if (document.title === title) document.title = before;
      if (awaitedAt.peek() === table.id) awaitedAt.value = null;
    };
  }, []);
}

function Call({ isHeld, ...call }: CallProps & { isHeld: boolean }) {
  const isInSight = useIsInSight();
  useRoundAlert(call);
  return isInSight && !isHeld ? <Notice {...call} /> : null;
}

/** True in a game, and for a moment after its end. */
function useIsEngaged(): boolean {
  const isPlaying = !!playingAt.value;
  const [wasPlaying, setWasPlaying] = useState(isPlaying);
  useEffect(() => {
    const wait = setTimeout(() => setWasPlaying(isPlaying), isPlaying ? 0 : AFTER_GAME_MS);
    return () => clearTimeout(wait);
  }, [isPlaying]);
  return isPlaying || (wasPlaying && route.value[0] === "table");
}

export function RoundCall({ id }: { id: string }) {
  const feed = useFeed(id, "latest");
  const state = feed.state.value;
  const isEngaged = useIsEngaged();
  const table = state?.tables.find((table) => table.id === state.seat?.table);
  const [screen, shown] = route.value;
  const isThere = screen === "table" && shown === table?.id;
  const isDone = !!feed.refusal.value || (!!state && !isCalledToRounds(state, state.settings.pace));
  useAwake(state?.status === "playing");
  useEffect(() => {
    if (isDone) setFollowed(id, false);
  }, [isDone]);
  useEffect(() => {
    if (isThere && table) answer(table.id);
  }, [isThere, table?.id]);
  if (!state || !table || isDone || isThere || answered.value.includes(table.id)) return null;
  return <Call key={table.id} state={state} table={table} isHeld={isEngaged} />;
}

/** Which tournament and round a table belongs to. */
export function RoundName({ id, table }: { id: string; table: string }) {
  const [state, setState] = useState<TournamentState>();
  useEffect(() => {
    api<TournamentState>("GET", tournamentPath(id), { retry: true }).then(setState, () => {});
  }, [id]);
  // A player may come straight to the table, by an alert or on another device.
  useEffect(() => state && setFollowed(id, isCalledToRounds(state, state.settings.pace)), [state]);
  const round = state?.tables.find((each) => each.id === table)?.round;
  return state && round ? <bdi>{`${t("round", { round })} · ${titleOf(state)}`}</bdi> : null;
}
