import { ApiError } from "../net/http";
import { me } from "../net/player";
import { explain } from "../net/problems";
import { href } from "../router";
import { Toggle } from "../ui/Choice";
import { isQuickTunnel } from "./obstacles";
import { failure, isOn, obstacle, pushedPlayer, switchOff, switchOn } from "./subscription";
import { t } from "./text";
import "./push.css";

function advice(): string | null {
  if (obstacle.value) return t(`obstacle.${obstacle.value}`);
  if (!isOn()) return null;
  if (failure.value instanceof ApiError) return t("tabOnly.because", { cause: explain(failure.value) });
  if (failure.value) return t("tabOnly");
  return pushedPlayer.value && isQuickTunnel(location.hostname) ? t("quickTunnel") : null;
}

/** What the player has to do, or should know, for alerts to reach them. */
export function Advice() {
  const text = advice();
  const needsAccount = !!me.value && (obstacle.value === "homeScreen" || obstacle.value === "messenger");
  return text ? (
    <p class="alert-advice" role="status">
      {text} {needsAccount && <a href={href("account")}>{t("toAccount")}</a>}
    </p>
  ) : null;
}

/** One switch for every notification that this browser shows. */
export function AlertSwitch() {
  const hint = isOn() && pushedPlayer.value ? t("switch.on") : undefined;
  return (
    <div class="alert-switch">
      {obstacle.value ? (
        <b>{t("alerts")}</b>
      ) : (
        <Toggle label={t("switch")} hint={hint} checked={isOn()} onChange={(on) => (on ? switchOn() : switchOff())} />
      )}
      <Advice />
    </div>
  );
}
