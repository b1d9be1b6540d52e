import { signal } from "@preact/signals";
import { COVERS } from "../games/registry";
import type { Cover } from "../games/types";
import { api } from "../net/http";
import { becomePlayer, me } from "../net/player";
import { tryTo } from "../net/problems";
import { playerName } from "../net/tickets";
import { redirect } from "../router";
import { t as shellText } from "../shell/text";
import { NameField } from "../table/NameField";
import { Banner } from "../ui/Banner";
import { Button } from "../ui/Button";
import { Choice, Toggle } from "../ui/Choice";
import { Page } from "../ui/Page";
import type { Created } from "../wire.gen";
import { useAction } from "./acting";
import { tournamentPath } from "./feed";
import { titleOf } from "./links/summary";
import { MoreSettings } from "./MoreSettings";
import { Bunting } from "./parts";
import { freshPlan, minutesFor, type Plan, paceOf, requestOf, roundsOf } from "./plan";
import { StartField, startOf, startProblem } from "./StartField";
import { t } from "./text";

const MOST_ROUNDS = 20;
const LONGEST_NAME = 80;

/** It outlasts a visit to another screen. */
const draft = signal(freshPlan([...COVERS.keys()][0] ?? ""));

function change(part: Partial<Plan>): void {
  draft.value = { ...draft.value, ...part };
}

interface Props {
  plan: Plan;
  cover: Cover;
}

function lengthOf(minutes: number): string {
  return t("new.length", { hours: Math.floor(minutes / 60), minutes: minutes % 60 }).trim();
}

function estimateOf({ plan, cover }: Props): string {
  const rounds = roundsOf(plan, cover);
  if (paceOf(plan) === "slow") return t(`new.estimate.slow.${plan.format}`);
  if (plan.format === "swiss" && rounds) return t("new.estimate", { time: lengthOf(minutesFor(rounds, plan, cover)) });
  return t(`new.estimate.open.${plan.format}`, { time: lengthOf(minutesFor(1, plan, cover)) });
}

function Rounds({ plan, cover }: Props) {
  return (
    <label class="field">
      <span>{t("rules.rounds")}</span>
      <select
        class="input"
        value={roundsOf(plan, cover) ?? 0}
        onChange={(event) => change({ rounds: Number(event.currentTarget.value) || null })}
      >
        <option value={0}>{t("new.rounds.open")}</option>
        {Array.from({ length: MOST_ROUNDS }, (_, index) => (
          <option key={index} value={index + 1}>
            {t("rounds", { count: index + 1 })}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The organiser is a player, whether or not they play, so their powers follow them to any device. */
async function create({ plan, cover }: Props): Promise<void> {
  await becomePlayer(playerName.value.trim());
  const body = { ...requestOf(plan, cover), starts_at: startOf(plan.start) };
  const { id } = await api<Created>("POST", "tournaments", { body });
  // If this fails, the tournament's own page offers it again.
  if (plan.isPlaying) await tryTo(api("POST", tournamentPath(id, "join"), { body: {}, retry: true }));
  change({ name: "", start: null });
  redirect("tournament", id);
}

function Form({ plan, cover }: Props) {
  const { run, isBusy, problem } = useAction();
  const whyNot =
    startProblem(plan.start) ||
    (plan.hasBadOptions && shellText("fixOptions")) ||
    (!me.value && !playerName.value.trim() && t("nameNeeded"));
  function submit(event: Event) {
    event.preventDefault();
    run(() => create({ plan, cover }));
  }
  return (
    <form class="box new-table new-tournament" onSubmit={submit} noValidate>
      <div class="new-fields">
        <Banner key={plan.game} cover={cover} />
        <Bunting />
        <div class="box-body">
          <Choice
            legend={t("game")}
            value={plan.game}
            options={[...COVERS].map(([value, each]) => ({ value, label: each.title() }))}
            onChange={(game) => change({ game, tableSize: undefined, options: undefined, hasBadOptions: false })}
          />
          <Choice
            legend={t("new.format")}
            value={plan.format}
            options={(["swiss", "league"] as const).map((value) => ({ value, label: t(`new.${value}`) }))}
            hint={t(`new.${plan.format}.hint`)}
            onChange={(format) => change({ format, pace: undefined, clocks: {} })}
          />
          {me.value === null && (
            <div class="field">
              <span>{t("new.organiser")}</span>
              <NameField />
            </div>
          )}
          <div class="new-pair">
            <label class="field">
              <span>{t("new.name")}</span>
              <input
                class="input"
                maxLength={LONGEST_NAME}
                placeholder={titleOf({ ...plan, name: null })}
                value={plan.name}
                onInput={(event) => change({ name: event.currentTarget.value })}
              />
            </label>
            {plan.format === "swiss" && <Rounds plan={plan} cover={cover} />}
          </div>
          <StartField value={plan.start} onChange={(start) => change({ start })} />
          <Toggle label={t("new.playing")} checked={plan.isPlaying} onChange={(isPlaying) => change({ isPlaying })} />
          <MoreSettings plan={plan} cover={cover} onChange={change} />
        </div>
      </div>
      <div class="new-start">
        {problem || <p class="hint">{estimateOf({ plan, cover })}</p>}
        <Button kind="primary" type="submit" aria-busy={isBusy} whyNot={whyNot}>
          {t("new.create")}
        </Button>
      </div>
    </form>
  );
}

export function NewTournament() {
  const cover = COVERS.get(draft.value.game);
  return <Page title={t("new")}>{cover && <Form plan={draft.value} cover={cover} />}</Page>;
}
