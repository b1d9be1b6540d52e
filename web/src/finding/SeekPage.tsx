import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { COVERS } from "../games/registry";
import { duration, listOf } from "../i18n";
import { ApiError, api } from "../net/http";
import { me } from "../net/player";
import { explain } from "../net/problems";
import { t as netText } from "../net/text";
import { AlertOffer } from "../push/AlertOffer";
import { href, redirect } from "../router";
import { idleSeconds } from "../ui/attention";
import { useAwake } from "../ui/awake";
import { Banner } from "../ui/Banner";
import { Button, LinkButton } from "../ui/Button";
import { Spinner } from "../ui/Loaded";
import { toast } from "../ui/notices";
import { Page } from "../ui/Page";
import { playSound } from "../ui/sound";
import type { SeekState, Waiting } from "../wire.gen";
import { useLobby } from "./lobby";
import { accept, cancel, expiryOf, isSame, keepSeat, kindOf, newsOf, seek, seekPath, type Terms } from "./seeks";
import { t } from "./text";
import { useAction } from "./useAction";
import { useSeek } from "./useSeek";
import { WaitingList } from "./WaitingList";

const OFFER_BOTS_AFTER = 8;
/** Seconds without a touch after which the player may have walked off, and no live game starts for them. */
const IDLE = { casual: 600, rated: 180, challenger: 60 };

interface Shown {
  state: SeekState;
  show: (state: SeekState) => void;
}

/** A game that started in the meantime is opened, and the player is told why. */
async function giveUp(id: string, then: () => unknown): Promise<void> {
  try {
    await cancel(id);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "too_late")) throw error;
    return toast(explain(error));
  }
  await then();
}

function GiveUp({ id, label }: { id: string; label: string }) {
  const { act, isBusy } = useAction();
  return (
    <Button disabled={isBusy} onClick={() => act(() => giveUp(id, redirect))}>
      {label}
    </Button>
  );
}

function Seats({ names, count }: { names: string[]; count: number }) {
  return (
    <ul class="seek-seats" aria-label={t("howMany")}>
      {Array.from({ length: count }, (_, index) => (
        <li key={index} class={names[index] ? "seek-seat" : "seek-seat seek-seat-open"}>
          {names[index] ? <bdi translate={false}>{names[index]}</bdi> : t("openSeat")}
        </li>
      ))}
    </ul>
  );
}

function Search({ state, show, company }: Shown & { company?: Waiting }) {
  const { act, isBusy } = useAction();
  const { id, bots_in, pace } = state;
  const others = company?.people.map(({ name }) => name) ?? [];
  const setBots = (method: "POST" | "DELETE") => () =>
    act(() => api<SeekState>(method, seekPath(id, "bots")).then(show));
  const offersBots = bots_in === null && (state.waited >= OFFER_BOTS_AFTER || company?.takes_bots);
  return (
    <>
      <Seats names={[state.player.name, ...others]} count={state.players} />
      <p class="hint">
        {pace === "live" ? t("stayHere") : `${t("mayClose")} ${expiryOf(state)}`}{" "}
        {t(state.rated ? "rated.listed" : "casual.hint")}
      </p>
      <div class="box-actions">
        {pace === "slow" && <LinkButton href="#/">{t("waitAtHome")}</LinkButton>}
        <GiveUp id={id} label={t("cancel")} />
      </div>
      {/* Last, so that the offer never appears under a finger that was going for another button. */}
      {offersBots && (
        <div class="seek-bots">
          <p role="status">{t(company?.takes_bots ? "bots.others" : "bots.offer")}</p>
          <Button kind="primary" disabled={isBusy} onClick={setBots("POST")}>
            {t("bots.agree", { count: state.players - 1 })}
          </Button>
        </div>
      )}
      {bots_in !== null && (
        <div class="seek-bots">
          <p>{t("bots.soon", { time: duration(bots_in), names: listOf(others), count: others.length })}</p>
          <Button disabled={isBusy} onClick={setBots("DELETE")}>
            {t("bots.refuse")}
          </Button>
        </div>
      )}
    </>
  );
}

function Challenge({ state, show }: Shown) {
  const { act, isBusy } = useAction();
  const { id, accepted, players, pace } = state;
  const isMine = state.player.id === me.value?.id;
  const agree = () => act(() => accept(id).then(show));
  const isAsked = isMine ? accepted : !accepted;
  useEffect(() => {
    if (!(isMine && accepted)) return;
    if (document.hidden || idleSeconds() > IDLE.challenger) playSound("horn");
    else agree();
  }, [accepted]);
  return (
    <>
      <p class="hint">
        {[
          players > 2 && t("botsFill", { count: players - 2 }),
          pace === "slow" && t("pace.slow.hint"),
          t(state.rated ? "rated.hint" : "casual.hint"),
          pace === "live" && !isAsked && t("stayHere"),
          expiryOf(state),
        ]
          .filter(Boolean)
          .join(" ")}
      </p>
      <div class="box-actions">
        {isAsked && (
          <Button kind="primary" disabled={isBusy} onClick={agree}>
            {t(isMine ? "start" : "accept")}
          </Button>
        )}
        {isMine && pace === "slow" && <LinkButton href="#/">{t("waitAtHome")}</LinkButton>}
        <GiveUp id={id} label={t(isMine ? "cancel" : "decline")} />
      </div>
    </>
  );
}

function Card({ state, news, children }: { state: SeekState; news: string; children: ComponentChildren }) {
  const cover = COVERS.get(state.game);
  return (
    <div class="box seek">
      {cover && <Banner cover={cover}>{kindOf(state)}</Banner>}
      <div class="box-body">
        <h3 aria-live="polite">{news}</h3>
        {children}
      </div>
    </div>
  );
}

function Ended({ state }: { state: SeekState }) {
  const { act, isBusy } = useAction();
  return (
    <div class="box-actions">
      {state.rival ? (
        <LinkButton href={href("play", state.game)}>{t("playNow")}</LinkButton>
      ) : (
        <Button kind="primary" disabled={isBusy} onClick={() => act(() => seek(state, undefined, redirect))}>
          {t("lookAgain")}
        </Button>
      )}
      <LinkButton href="#/">{t("home")}</LinkButton>
    </div>
  );
}

function OpenSeek({ state, show, news }: Shown & { news: string }) {
  const { waiting } = useLobby(2000);
  // Nobody can play two live games, but a slow seek can wait beside another.
  const join = async (terms: Terms) => {
    const move = () => seek(terms, undefined, redirect);
    await (state.pace === "live" ? giveUp(state.id, move) : move());
  };
  return (
    <>
      <Card state={state} news={news}>
        <Search state={state} show={show} company={waiting.find((pool) => isSame(pool, state))} />
      </Card>
      <WaitingList title={t("othersWaiting")} waiting={waiting.filter((pool) => !isSame(pool, state))} join={join} />
    </>
  );
}

/** Waits for a seek or a challenge to be paired, and then goes to its table. */
export function SeekPage({ id }: { id: string }) {
  const [isPaused, setPaused] = useState(false);
  const { state, problem, isOffline, show } = useSeek(id, isPaused);
  const isLive = state?.status === "open" && state.pace === "live";
  const couldStart = isLive && (!state.rival || (state.accepted && state.rival.id === me.value?.id));
  const isLongWait = state?.status === "open" && !isLive && state.player.id === me.value?.id;
  useAwake(isLive && !isPaused);
  useEffect(() => {
    if (couldStart && idleSeconds() > IDLE[state.rated ? "rated" : "casual"]) setPaused(true);
    if (!state?.table) return;
    keepSeat(state);
    playSound("deal");
    redirect("table", state.table);
  }, [state]);

  function content() {
    if (problem) {
      return (
        <div class="empty">
          <p>{problem.code === "no_player" ? t("notYours") : explain(problem)}</p>
          <LinkButton kind="primary" href={href("play")}>
            {t("playNow")}
          </LinkButton>
        </div>
      );
    }
    if (!state || state.table || !me.value) return <Spinner />;
    const news = newsOf(state, me.value.id);
    if (isPaused) {
      return (
        <Card state={state} news={t("stillThere")}>
          <p class="hint">{t("stillThere.hint")}</p>
          <Button kind="primary" onClick={() => setPaused(false)}>
            {t("keepWaiting")}
          </Button>
        </Card>
      );
    }
    if (state.status === "open" && !state.rival) return <OpenSeek state={state} show={show} news={news} />;
    return (
      <Card state={state} news={news}>
        {state.status === "open" ? <Challenge state={state} show={show} /> : <Ended state={state} />}
      </Card>
    );
  }

  return (
    <Page title={t(state?.rival ? "challenge" : "playNow")}>
      <div class="stack">
        {content()}
        {isLongWait && <AlertOffer>{t("alertOffer")}</AlertOffer>}
        {isOffline && (
          <p class="problem" role="status">
            {netText("retrying")}
          </p>
        )}
      </div>
    </Page>
  );
}
