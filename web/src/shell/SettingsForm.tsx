import type { Cover } from "../games/types";
import { duration } from "../i18n";
import { RATED_TIMEOUTS } from "../table/rules";
import { TurnClockChoice, turnSeconds } from "../table/TurnClock";
import { t as tableText } from "../table/text";
import { Choice, Toggle } from "../ui/Choice";
import type { NewSettings } from "../wire.gen";
import { t } from "./text";

const HOUR = 3600;
const TIMERS = { live: [60, 90, 120, 300], slow: [24 * HOUR, HOUR, 8 * HOUR, 72 * HOUR] } as const;

const lengths = (seconds: number[]) =>
  [...new Set(seconds)].toSorted((a, b) => a - b).map((value) => ({ value, label: duration(value, "short") }));

interface Props {
  cover: Cover;
  hasFriends: boolean;
  settings: NewSettings;
  onChange: (settings: NewSettings) => void;
}

/** Only for a game that has a timer of its own. */
export function TimerChoice({ cover, settings, onChange }: Omit<Props, "hasFriends">) {
  const { pace = "live" } = settings;
  const timer = settings.timer_seconds ?? ((pace === "slow" && turnSeconds(settings)) || TIMERS[pace][0]);
  return cover.timer ? (
    <Choice
      legend={cover.timer.title()}
      value={timer}
      options={lengths([...TIMERS[pace], timer])}
      onChange={(timer_seconds) => onChange({ timer_seconds })}
    />
  ) : null;
}

export function SettingsForm({ cover, hasFriends, settings, onChange }: Props) {
  const change = (part: NewSettings) => onChange({ ...settings, ...part });
  const { pace = "live", rated = false } = settings;
  return (
    <details class="more">
      <summary>{t("settings")}</summary>
      <div class="stack">
        <Choice
          legend={t("pace")}
          value={pace}
          options={(["live", "slow"] as const).map((value) => ({ value, label: t(`pace.${value}`) }))}
          hint={rated ? undefined : t(`pace.${pace}.hint`)}
          onChange={(pace) => change({ pace, turn_seconds: null, deadline_seconds: null, timer_seconds: null })}
        />
        <TurnClockChoice settings={settings} onChange={change} />
        <TimerChoice cover={cover} settings={settings} onChange={change} />
        <Toggle
          label={t("memoryAids")}
          hint={t("memoryAids.hint")}
          checked={settings.memory_aids ?? true}
          onChange={(memory_aids) => change({ memory_aids })}
        />
        <Toggle
          label={t("hints")}
          hint={t(rated ? "hints.rated" : "hints.hint")}
          checked={!rated && (settings.hints ?? !hasFriends)}
          disabled={rated}
          onChange={(hints) => change({ hints })}
        />
        <Toggle
          label={t("drawLots")}
          hint={t(rated ? "drawLots.rated" : "drawLots.hint")}
          checked={rated || (settings.draw_lots ?? false)}
          disabled={rated}
          onChange={(draw_lots) => change({ draw_lots })}
        />
      </div>
    </details>
  );
}

interface ClubProps extends Pick<Props, "settings" | "onChange"> {
  /** The choice that doesn't go with a rated game, if one has been made. */
  conflict?: string | false;
}

/** Whether the game counts, and who can find it. */
export function ClubForm({ settings, conflict, onChange }: ClubProps) {
  const { pace = "live", rated = false, listed = false } = settings;
  const time = duration(turnSeconds({ ...settings, rated: true }) ?? 0);
  return (
    <>
      <div class="field">
        <Toggle
          label={tableText("rated")}
          hint={rated ? t("rated.terms", { time, limit: RATED_TIMEOUTS[pace] }) : t("rated.hint")}
          checked={rated}
          onChange={(rated) => onChange({ ...settings, rated })}
        />
        {conflict && (
          <p class="problem" role="alert">
            {conflict}
          </p>
        )}
      </div>
      <Toggle
        label={tableText("listed")}
        hint={tableText("listed.hint")}
        checked={listed}
        onChange={(listed) => onChange({ ...settings, listed })}
      />
    </>
  );
}
