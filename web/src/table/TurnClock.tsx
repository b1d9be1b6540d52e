import { duration } from "../i18n";
import { Choice } from "../ui/Choice";
import { hostingToken, request, type Session } from "./session";
import { t } from "./text";

const USUAL_SECONDS = [30, 60, 120];

export function TurnClockChoice({
  value,
  onChange,
}: {
  value: number | null;
  onChange: (seconds: number | null) => void;
}) {
  const lengths = [...new Set([...USUAL_SECONDS, ...(value ? [value] : [])])].toSorted((a, b) => a - b);
  return (
    <Choice<number | null>
      legend={t("turnClock")}
      value={value}
      options={[
        { value: null, label: t("turnClock.none") },
        ...lengths.map((value) => ({ value, label: duration(value, "short") })),
      ]}
      hint={value ? t("turnClock.hint") : undefined}
      onChange={onChange}
    />
  );
}

/** For whoever has the host's powers at a live table. */
export function TurnClockSwitch({ session }: { session: Session }) {
  const { settings, status } = session.state.table;
  const token = hostingToken(session);
  if (!token || settings.pace !== "live" || status === "over") return null;
  return (
    <TurnClockChoice
      value={settings.turn_seconds}
      onChange={(turn_seconds) => request(session, "clocks", token, { turn_seconds })}
    />
  );
}
