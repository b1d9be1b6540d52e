import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { becomePlayer, isBanned, me } from "../net/player";
import { tryTo } from "../net/problems";
import { playerName } from "../net/tickets";
import { NameField } from "../table/NameField";
import { Button } from "../ui/Button";
import { Spinner } from "../ui/Loaded";
import type { Account } from "../wire.gen";
import { PlayedBefore } from "./SignIn";
import { t } from "./text";
import "./player.css";

export const BanNotice = () => (isBanned.value ? <p class="panel problem">{t("banned")}</p> : null);

export function NameForm() {
  const [isBusy, setBusy] = useState(false);
  const name = playerName.value.trim();
  async function submit(event: Event) {
    event.preventDefault();
    setBusy(true);
    await tryTo(becomePlayer(name));
    setBusy(false);
  }
  return (
    <form class="panel stack name-form" onSubmit={submit}>
      <h2>{t("whoAreYou")}</h2>
      <p class="hint">{t("nameIsAll")}</p>
      <NameField />
      <Button kind="primary" type="submit" disabled={isBusy} whyNot={!name && t("nameNeeded")}>
        {t("continue")}
      </Button>
    </form>
  );
}

/** For what needs a player. Someone who isn't one yet is first asked for a name. */
export function AsPlayer({ children }: { children: (me: Account) => ComponentChildren }) {
  if (me.value === undefined) return <Spinner />;
  if (me.value) return children(me.value);
  if (isBanned.value) return <BanNotice />;
  return (
    <div class="stack">
      <NameForm />
      <PlayedBefore />
    </div>
  );
}
