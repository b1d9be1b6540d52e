import { COVERS } from "../games/registry";
import { duration } from "../i18n";
import type { Session } from "./session";
import { consequence, hasClockSwitch, turnSeconds } from "./TurnClock";
import { t } from "./text";

export function SettingsSummary({ session: { state, game } }: { session: Session }) {
  const { options, settings } = state.table;
  const terms = [
    ...(game.options?.summary({ ...options }) ?? []),
    t(`terms.${settings.pace}`),
    settings.turn_seconds && t("terms.turnClock", { time: duration(settings.turn_seconds, "short") }),
    settings.deadline_seconds && t("terms.deadline", { time: duration(settings.deadline_seconds, "short") }),
    COVERS.get(state.table.game)?.timer?.summary(duration(settings.timer_seconds, "short")),
    t(settings.memory_aids ? "terms.aids" : "terms.noAids"),
    t(settings.hints ? "terms.hints" : "terms.noHints"),
    settings.listed && t("terms.listed"),
  ];
  return (
    <ul class="row terms">
      {settings.rated && <li class="chip terms-rated">{t("rated")}</li>}
      {terms.filter(Boolean).map((term) => (
        <li key={term} class="chip">
          {term}
        </li>
      ))}
    </ul>
  );
}

/** What a player takes on by sitting down. Whoever can change the clock reads its part beside that switch. */
export function Stakes({ session }: { session: Session }) {
  const { settings, timeout_limit: limit, status } = session.state.table;
  const seconds = turnSeconds(settings);
  const tellsOfClock = seconds && (limit || settings.pace === "slow") && !hasClockSwitch(session);
  if (status === "over" || !(settings.rated || tellsOfClock)) return null;
  return (
    <div class="stakes">
      {settings.rated && <p>{t.rich("stakes.rated")}</p>}
      {tellsOfClock && (
        <p>{t.rich("stakes.clock", { time: duration(seconds), consequence: consequence(settings, limit) })}</p>
      )}
    </div>
  );
}
