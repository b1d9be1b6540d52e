// A tournament on a TV. It asks as a stranger, even from the organiser's browser.
import { useEffect } from "preact/hooks";
import { FullScreenButton, HowToJoin, SoundHint, useChime, Zoomed } from "../../screen/parts";
import { t as screenText } from "../../screen/text";
import { ErrorPage } from "../../table/Connected";
import { useAwake } from "../../ui/awake";
import { Spinner } from "../../ui/Loaded";
import { Toast } from "../../ui/notices";
import { useTitle } from "../../ui/Page";
import { playSound, wakeSound } from "../../ui/sound";
import type { TournamentState } from "../../wire.gen";
import { type Feed, useFeed } from "../feed";
import { useLogNews } from "../History";
import { titleOf } from "../links/summary";
import { BestPlay, Podium } from "../Podium";
import { Bunting, Countdown, Progress } from "../parts";
import { entrants, inPlay } from "../reading";
import { t } from "../text";
import { aboutText, phaseText, roundText } from "../words";
import { Arrivals, Ladder, TablesInPlay } from "./panels";
import "./tv.css";

interface Props {
  feed: Feed;
  state: TournamentState;
}

function Strip({ feed, state }: Props) {
  const { status, paused, code } = state;
  return (
    <header class="screen-strip tv-strip">
      <h1>{titleOf(state)}</h1>
      <div class="screen-news">
        {!feed.isLive.value ? (
          <p class="problem">{screenText("reconnecting")}</p>
        ) : paused ? (
          <p class="screen-urgent">{phaseText(state)}</p>
        ) : (
          <p>{status === "open" ? aboutText(state) : roundText(state)}</p>
        )}
        {status === "playing" && <Progress state={state} />}
        {status === "open" && <FullScreenButton />}
        <Toast />
      </div>
      {status !== "playing" && <SoundHint />}
      {status === "playing" && (
        <p class="tv-code">
          {t("code")} <b translate={false}>{code}</b>
        </p>
      )}
    </header>
  );
}

function Wait({ feed, state }: Props) {
  const endsAt = state.needs_players ? null : feed.nextRoundAt.value;
  return (
    <div class="tv-wait">
      <h2>{phaseText(state)}</h2>
      {endsAt && <Countdown endsAt={endsAt} />}
    </div>
  );
}

function Stage({ feed, state }: Props) {
  const { id, code, status } = state;
  const join = <HowToJoin path={["tournament", id]} code={code} isLive={feed.isLive.value} />;
  if (status === "open") {
    return (
      <main class="tv tv-open">
        <Bunting />
        {join}
        <Arrivals state={state} />
        <Wait feed={feed} state={state} />
      </main>
    );
  }
  if (status === "over") {
    return (
      <main class="tv tv-over">
        <Bunting />
        <div class="tv-honours">
          <Podium state={state} />
          <BestPlay state={state} />
        </div>
        <Ladder state={state} />
      </main>
    );
  }
  return (
    <main class="tv">
      <Ladder state={state} />
      {inPlay(state).length > 0 ? (
        <TablesInPlay state={state} />
      ) : (
        <div class="tv-break">
          <Bunting />
          <Wait feed={feed} state={state} />
          <BestPlay state={state} />
        </div>
      )}
    </main>
  );
}

function Room({ feed, state }: Props) {
  const { status, round } = state;
  useTitle(`${titleOf(state)} · ${screenText("title")}`);
  useChime(entrants(state).length);
  useLogNews(state);
  useEffect(() => {
    if (status !== "open") playSound(status === "over" ? "fanfare" : "horn");
  }, [status, round]);
  return (
    <Zoomed>
      <Strip feed={feed} state={state} />
      <Stage feed={feed} state={state} />
    </Zoomed>
  );
}

export function TournamentScreen({ id }: { id: string }) {
  const feed = useFeed(id, "whole", true);
  const state = feed.state.value;
  useAwake(true);
  useEffect(wakeSound, []);
  if (feed.refusal.value) return <ErrorPage error={feed.refusal.value} />;
  if (state) return <Room feed={feed} state={state} />;
  return feed.isLive.value ? <Spinner /> : <p class="empty">{screenText("reconnecting")}</p>;
}
