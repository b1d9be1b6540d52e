import { useState } from "preact/hooks";
import { api } from "../net/http";
import { redirect } from "../router";
import { Button } from "../ui/Button";
import type { TournamentState } from "../wire.gen";
import { Ask, AskButton, useAction } from "./acting";
import { type Feed, tournamentPath } from "./feed";
import { typedTime } from "./links/times";
import { inPlay } from "./reading";
import { StartField, startOf, startProblem } from "./StartField";
import { t } from "./text";

interface Props {
  feed: Feed;
  state: TournamentState;
}

function Reschedule({ feed, state: { starts_at }, onClose }: Props & { onClose: () => void }) {
  const [typed, setTyped] = useState(starts_at === null ? null : typedTime(new Date(starts_at * 1000)));
  const work = () => feed.post(["schedule"], { starts_at: startOf(typed) });
  return (
    <Ask action={t("reschedule")} whyNot={startProblem(typed)} work={work} onClose={onClose}>
      <StartField value={typed} onChange={setTyped} />
    </Ask>
  );
}

function BeforeStart({ feed, state }: Props) {
  const [isRescheduling, setRescheduling] = useState(false);
  const count = state.standings.filter(({ status }) => status === "in").length;
  const missing = state.min_players - count;
  const discard = () => api("DELETE", tournamentPath(state.id)).then(() => redirect());
  return (
    <>
      <AskButton
        kind="primary"
        glyph="play"
        action={t("start")}
        whyNot={missing > 0 && t("start.needs", { count: missing })}
        work={() => feed.post(["start"])}
      >
        <p>{t("start.text", { count })}</p>
      </AskButton>
      <Button onClick={() => setRescheduling(true)}>{t("reschedule")}</Button>
      <AskButton action={t("delete")} isGrave work={discard}>
        <p>{t("delete.text")}</p>
      </AskButton>
      {missing > 0 && <p class="hint">{t("start.needs", { count: missing })}</p>}
      {isRescheduling && <Reschedule feed={feed} state={state} onClose={() => setRescheduling(false)} />}
    </>
  );
}

function InPlay({ feed, state }: Props) {
  return (
    <>
      {!state.paused && (
        <AskButton glyph="pause" action={t("pause")} work={() => feed.post(["pause"], { paused: true })}>
          <p>{t("pause.text")}</p>
        </AskButton>
      )}
      <AskButton action={t("end")} isGrave work={() => feed.post(["end"])}>
        <p>{t("end.text", { count: inPlay(state).length })}</p>
      </AskButton>
      <p class="hint">{t("organiser.hint")}</p>
    </>
  );
}

export function Organiser({ feed, state }: Props) {
  const { run, isBusy, problem } = useAction();
  if (!state.you.is_organiser || state.status === "over") return null;
  const resume = () => run(() => feed.post(["pause"], { paused: false }));
  return (
    <section class="panel" aria-label={t("organiser")}>
      <header class="panel-head">
        <h2>{t("organiser")}</h2>
      </header>
      <div class="organiser-controls">
        {state.paused && (
          <Button kind="primary" glyph="play" aria-busy={isBusy} onClick={resume}>
            {t("resume")}
          </Button>
        )}
        {state.status === "open" ? <BeforeStart feed={feed} state={state} /> : <InPlay feed={feed} state={state} />}
        {problem}
      </div>
    </section>
  );
}
