import { COVERS } from "../games/registry";
import { duration } from "../i18n";
import type { Session } from "./session";
import { t } from "./text";

export function SettingsSummary({ session: { state, game } }: { session: Session }) {
  const { options, settings } = state.table;
  const terms = [
    ...(game.options?.summary({ ...options }) ?? []),
    t(`terms.${settings.pace}`),
    settings.turn_seconds && t("terms.turnClock", { time: duration(settings.turn_seconds, "short") }),
    COVERS.get(state.table.game)?.timer?.summary(duration(settings.timer_seconds, "short")),
    t(settings.memory_aids ? "terms.aids" : "terms.noAids"),
    t(settings.hints ? "terms.hints" : "terms.noHints"),
  ];
  return (
    <ul class="row terms">
      {terms.filter(Boolean).map((term) => (
        <li key={term} class="chip">
          {term}
        </li>
      ))}
    </ul>
  );
}
