import type { Cover } from "../games/types";
import { duration } from "../i18n";
import { TurnClockChoice } from "../table/TurnClock";
import { Choice, Toggle } from "../ui/Choice";
import type { NewSettings } from "../wire.gen";
import { t } from "./text";

const HOUR = 3600;
const TIMERS = { live: [60, 90, 120, 300], slow: [24 * HOUR, HOUR, 8 * HOUR, 72 * HOUR] };

const lengths = (seconds: number[]) =>
  seconds.toSorted((a, b) => a - b).map((value) => ({ value, label: duration(value, "short") }));

interface Props {
  cover: Cover;
  hasFriends: boolean;
  settings: NewSettings;
  onChange: (settings: NewSettings) => void;
}

export function SettingsForm({ cover, hasFriends, settings, onChange }: Props) {
  const change = (part: NewSettings) => onChange({ ...settings, ...part });
  const { pace = "live" } = settings;
  return (
    <details class="more">
      <summary>{t("settings")}</summary>
      <div class="stack">
        <Choice
          legend={t("pace")}
          value={pace}
          options={(["live", "slow"] as const).map((value) => ({ value, label: t(`pace.${value}`) }))}
          hint={t(`pace.${pace}.hint`)}
          onChange={(pace) => change({ pace, turn_seconds: null, timer_seconds: null })}
        />
        {pace === "live" && (
          <TurnClockChoice
            value={settings.turn_seconds ?? null}
            onChange={(turn_seconds) => change({ turn_seconds })}
          />
        )}
        {cover.timer && (
          <Choice
            legend={cover.timer.title()}
            value={settings.timer_seconds ?? TIMERS[pace][0]}
            options={lengths(TIMERS[pace])}
            onChange={(timer_seconds) => change({ timer_seconds })}
          />
        )}
        <Toggle
          label={t("memoryAids")}
          hint={t("memoryAids.hint")}
          checked={settings.memory_aids ?? true}
          onChange={(memory_aids) => change({ memory_aids })}
        />
        <Toggle
          label={t("hints")}
          hint={t("hints.hint")}
          checked={settings.hints ?? !hasFriends}
          onChange={(hints) => change({ hints })}
        />
        <Toggle
          label={t("drawLots")}
          hint={t("drawLots.hint")}
          checked={settings.draw_lots ?? false}
          onChange={(draw_lots) => change({ draw_lots })}
        />
      </div>
    </details>
  );
}
