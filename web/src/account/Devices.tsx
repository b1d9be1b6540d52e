import phone from "icon:smartphone";
import { useEffect, useState } from "preact/hooks";
import { duration } from "../i18n";
import { Answered, useAnswer } from "../net/answers";
import { api } from "../net/http";
import { tryTo } from "../net/problems";
import { go } from "../router";
import { Invitation } from "../table/Invitation";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { toast } from "../ui/notices";
import { Sheet } from "../ui/Sheet";
import type { Account, DeviceInfo, Link, Devices as Listed } from "../wire.gen";
import { signOut, signOutOther } from "./actions";
import { t } from "./text";

const WATCH_MS = 2000;
/** The server notes a device's use only so often. */
const HOUR = 3600;

function lastUse({ is_this, used }: DeviceInfo): string {
  const age = Date.now() / 1000 - used;
  if (is_this) return t("device.this");
  return age < 2 * HOUR ? t("device.recent") : t("device.used", { time: duration(age) });
}

/** It closes by itself once the other device is in, or the link has expired. */
function AddDevice({ known, onAdded }: { known: readonly DeviceInfo[]; onAdded: () => void }) {
  const [link, setLink] = useState<Link>();
  const close = () => setLink(undefined);
  const { answer } = useAnswer<Listed>(!!link && "me/devices", { everyMs: WATCH_MS });
  const isAdded = answer?.devices.some(({ id }) => known.every((old) => old.id !== id));
  useEffect(() => {
    if (!isAdded) return;
    close();
    onAdded();
    toast(t("device.added"));
  }, [isAdded]);
  useEffect(() => {
    const expiry = link && setTimeout(close, link.expires_in * 1000);
    return () => clearTimeout(expiry);
  }, [link]);
  return (
    <>
      <Button icon={phone} onClick={() => tryTo(api<Link>("POST", "me/link").then(setLink))}>
        {t("device.add")}
      </Button>
      {link && (
        <Sheet title={t("device.add")} onClose={close}>
          <Invitation path={["account", "link", link.key]}>
            {t("device.add.text", { time: duration(link.expires_in) })}
          </Invitation>
        </Sheet>
      )}
    </>
  );
}

export function Devices({ player }: { player: Account }) {
  const asked = useAnswer<Listed>("me/devices");
  const devices = asked.answer?.devices ?? [];
  const [leaving, setLeaving] = useState<DeviceInfo>();
  const labelOf = ({ label }: DeviceInfo) => label || t("device.program");
  const isLastWayIn = devices.length === 1 && !player.has_recovery_code;
  async function leave({ id, is_this }: DeviceInfo) {
    if (is_this) return signOut(id).then(() => go());
    await signOutOther(id);
    asked.askAgain();
    setLeaving(undefined);
  }
  return (
    <section class="panel stack">
      <h2>{t("devices")}</h2>
      <ul class="account-list">
        {devices.map((device) => (
          <li key={device.id}>
            <span>
              <b>{labelOf(device)}</b>
              <small class="hint">{lastUse(device)}</small>
            </span>
            <Button onClick={() => setLeaving(device)}>{t("signOut")}</Button>
          </li>
        ))}
      </ul>
      <Answered asked={asked}>{() => <AddDevice known={devices} onAdded={asked.askAgain} />}</Answered>
      {leaving && (
        <Confirm action={t("signOut")} onConfirm={() => tryTo(leave(leaving))} onClose={() => setLeaving(undefined)}>
          {t(isLastWayIn ? "signOut.last" : leaving.is_this ? "signOut.this" : "signOut.other", {
            name: player.name,
            device: labelOf(leaving),
          })}
        </Confirm>
      )}
    </section>
  );
}
