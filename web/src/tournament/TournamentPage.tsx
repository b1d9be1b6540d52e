import { useEffect, useRef, useState } from "preact/hooks";
import { PlayerNote } from "../account/PlayerNote";
import { PlayedBefore } from "../account/SignIn";
import { COVERS } from "../games/registry";
import { apiUrl } from "../net/http";
import { me } from "../net/player";
import { AlertOffer } from "../push/AlertOffer";
import { ErrorPage } from "../table/Connected";
import { useAwake } from "../ui/awake";
import { LinkButton } from "../ui/Button";
import { classes } from "../ui/classes";
import { Spinner } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { playSound } from "../ui/sound";
import type { TournamentState } from "../wire.gen";
import { Entrants } from "./Entrants";
import { type Feed, tournamentPath, useFeed } from "./feed";
import { History, useLogNews } from "./History";
import { Invite } from "./Invite";
import { setFollowed } from "./links/following";
import { isCalledToRounds, titleOf } from "./links/summary";
import { Next } from "./Next";
import { Organiser } from "./Organiser";
import { PlayerSheet } from "./PlayerSheet";
import { BestPlay, Podium } from "./Podium";
import { Bunting } from "./parts";
import { Rules } from "./Rules";
import { isLastRound } from "./reading";
import { Standings } from "./Standings";
import { Tables } from "./Tables";
import { t } from "./text";
import { aboutText } from "./words";

const LONG_TITLE = 36;

function Hero({ state }: { state: TournamentState }) {
  const Art = COVERS.get(state.game)?.Art;
  return (
    <header class="tournament-hero">
      <div class="tournament-art">{Art && <Art />}</div>
      <Bunting />
      <div class="tournament-title">
        <h2 translate={!state.name} class={classes(titleOf(state).length > LONG_TITLE && "tournament-long")}>
          {titleOf(state)}
        </h2>
        <p>
          {aboutText(state)}
          {state.organiser && ` · ${t("organisedBy", { name: state.organiser.name })}`}
        </p>
      </div>
      {state.status === "over" && <Podium state={state} />}
    </header>
  );
}

/** `RoundCall` alerts for a live round. A slow one gets only a sound, and only here. */
function useSlowRoundAlert({ settings, you }: TournamentState): void {
  const known = useRef(you.tables);
  useEffect(() => {
    if (settings.pace === "slow" && you.tables.some((id) => !known.current.includes(id))) playSound("horn");
    known.current = you.tables;
  }, [you.tables]);
}

function Contents({ feed, state }: { feed: Feed; state: TournamentState }) {
  const [opened, open] = useState<string>();
  const { id, status, you, settings } = state;
  const standing = state.standings.find(({ player }) => player === opened);
  const isCalled = isCalledToRounds(state, settings.pace);
  const isInvolved = !!you.status || you.is_organiser;
  const isNewcomer = !isInvolved && status !== "over" && !isLastRound(state);
  // Those who were in before this visit came for the standings.
  const offersComeFirst = !useRef(isInvolved).current || status === "open";
  const offers = isInvolved && (
    <PlayerNote offersCode>
      {you.status === "in" && status !== "over" && <AlertOffer>{t(`alerts.${settings.pace}`)}</AlertOffer>}
    </PlayerNote>
  );
  useEffect(() => setFollowed(id, isCalled), [isCalled]);
  useAwake(isCalled);
  useLogNews(state);
  useSlowRoundAlert(state);
  return (
    <div class="tournament" data-status={status}>
      <Hero state={state} />
      <div class="tournament-lead">
        <Next feed={feed} state={state} />
        {isNewcomer && <PlayedBefore />}
        {status === "over" && <BestPlay state={state} />}
        {status === "open" && you.is_organiser && <Invite state={state} />}
        <Organiser feed={feed} state={state} />
        {offersComeFirst && offers}
        {isNewcomer && status === "open" && <Rules state={state} />}
      </div>
      <div class="tournament-main">
        {status === "open" ? <Entrants state={state} onOpen={open} /> : <Standings state={state} onOpen={open} />}
        {status === "open" && !isNewcomer && <Rules state={state} />}
        {status !== "open" && <Tables feed={feed} state={state} />}
      </div>
      <div class="tournament-rest">
        {status === "playing" && <BestPlay state={state} />}
        {!offersComeFirst && offers}
        {!(status === "open" && you.is_organiser) && <Invite state={state} />}
        {status !== "open" && <Rules state={state} />}
        <History state={state} />
        {status !== "open" && (
          <LinkButton glyph="download" href={apiUrl(tournamentPath(id, "standings.csv")).href} download="">
            {t("csv")}
          </LinkButton>
        )}
      </div>
      {standing && <PlayerSheet feed={feed} state={state} standing={standing} onClose={() => open(undefined)} />}
    </div>
  );
}

export function TournamentPage({ id }: { id: string }) {
  const feed = useFeed(id, "whole");
  const state = feed.isWhole.value ? feed.state.value : null;
  const player = me.value === undefined ? undefined : (me.value?.id ?? null);
  const isForAnother = !!state && player !== undefined && player !== state.you.player;
  useEffect(() => {
    if (isForAnother) feed.refresh();
  }, [isForAnother]);
  if (feed.refusal.value) return <ErrorPage error={feed.refusal.value} />;
  return (
    <Page title={state ? titleOf(state) : t("tournament")} wide>
      {!feed.isLive.value && (
        <p class="tournament-away" role="status">
          {t("away")}
        </p>
      )}
      {state ? <Contents feed={feed} state={state} /> : <Spinner />}
    </Page>
  );
}
