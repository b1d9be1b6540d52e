import { duration } from "../i18n";
import { Choice } from "../ui/Choice";
import type { NewSettings } from "../wire.gen";
import { canSetClocks, RATED_TIMEOUTS } from "./rules";
import { hostingToken, request, type Session } from "./session";
import { t } from "./text";

const HOUR = 3600;
const CLOCKS = {
  live: { name: "turnClock", setting: "turn_seconds", usual: [30, 60, 120], rated: 60 },
  slow: {
    name: "deadline",
    setting: "deadline_seconds",
    usual: [8, 24, 72, 168].map((n) => n * HOUR),
    rated: 24 * HOUR,
  },
} as const;

/** The time for a turn, at either pace. A rated table has one even if none is chosen. */
export function turnSeconds(settings: NewSettings): number | null {
  const { setting, rated } = CLOCKS[settings.pace ?? "live"];
  return settings[setting] ?? (settings.rated ? rated : null);
}

/** What happens when that time is up. `limit` is the timeout with which a player forfeits. */
export const consequence = ({ pace = "live" }: NewSettings, limit?: number | null) =>
  limit ? t(`${CLOCKS[pace].name}.strict`, { limit }) : t(`${CLOCKS[pace].name}.hint`);

/** The turn clock of live play, or the deadline of slow play. */
export function TurnClockChoice({
  settings,
  onChange,
}: {
  settings: NewSettings;
  onChange: (part: NewSettings) => void;
}) {
  const { pace = "live", rated } = settings;
  const { name, setting, usual } = CLOCKS[pace];
  const value = turnSeconds(settings);
  const lengths = [...new Set([...usual, ...(value ? [value] : [])])].toSorted((a, b) => a - b);
  return (
    <Choice<number | null>
      legend={t(name)}
      value={value}
      options={[
        ...(rated ? [] : [{ value: null, label: t("turnClock.none") }]),
        ...lengths.map((value) => ({ value, label: duration(value, "short") })),
      ]}
      hint={value ? consequence(settings, rated ? RATED_TIMEOUTS[pace] : null) : undefined}
      onChange={(seconds) => onChange({ [setting]: seconds })}
    />
  );
}

/** Whether this viewer can change the clock. */
export const hasClockSwitch = (session: Session) => !!hostingToken(session) && canSetClocks(session.state.table);

export function TurnClockSwitch({ session }: { session: Session }) {
  if (!hasClockSwitch(session)) return null;
  return (
    <TurnClockChoice
      settings={session.state.table.settings}
      onChange={(change) => request(session, "clocks", hostingToken(session), change)}
    />
  );
}
