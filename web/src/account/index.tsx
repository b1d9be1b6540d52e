import scroll from "icon:scroll-unfurled";
import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { isBanned, me, renameMe } from "../net/player";
import { explain, tryTo } from "../net/problems";
import { AlertSwitch } from "../push/AlertSwitch";
import { go, href, redirect } from "../router";
import { NameField } from "../table/NameField";
import { Button, LinkButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Spinner } from "../ui/Loaded";
import { toast } from "../ui/notices";
import { Page } from "../ui/Page";
import type { Account } from "../wire.gen";
import { BanNotice, NameForm } from "./AsPlayer";
import { checkSignIn, deleteMe } from "./actions";
import { UnblockButton, useBlocked } from "./BlockButton";
import { Devices } from "./Devices";
import { PlayerLink } from "./PlayerLink";
import { CodeButton } from "./RecoveryCode";
import { ConfirmSignIn, type Offer, SignInButton, SignInForm } from "./SignIn";
import { t } from "./text";
import "./account.css";

/** What came of a device's link. It outlives the screen, which starts again when the key leaves the address. */
const linked = signal<Offer | { problem: string } | null>(null);

async function openLink(key: string): Promise<void> {
  try {
    const check = await checkSignIn({ key });
    if (check.player.id === me.value?.id) toast(t("signIn.done", { name: check.player.name }));
    else linked.value = { secret: { key }, check };
  } catch (error) {
    linked.value = { problem: explain(error) };
  }
}

function Name({ player }: { player: Account }) {
  const [name, setName] = useState(player.typed_name);
  const isChanged = name.trim() !== player.typed_name;
  async function rename(event: Event) {
    event.preventDefault();
    if (isChanged) await tryTo(renameMe(name.trim()).then((renamed) => toast(t("renamed", { name: renamed.name }))));
  }
  return (
    <section class="panel stack">
      <h2 class="account-name" translate={false}>
        <bdi>{player.name}</bdi>
      </h2>
      {player.name !== player.typed_name && <p class="hint">{t("numbered", { typed: player.typed_name })}</p>}
      <form class="account-rename" onSubmit={rename}>
        <NameField value={name} onChange={setName} />
        <Button type="submit" kind={isChanged ? "primary" : "plain"} whyNot={!isChanged && t("rename.first")}>
          {t("rename")}
        </Button>
      </form>
      <LinkButton icon={scroll} href={href("player", player.id)}>
        {t("yourPage")}
      </LinkButton>
    </section>
  );
}

function Blocked() {
  const blocked = useBlocked();
  if (!blocked?.length) return null;
  return (
    <section class="panel stack">
      <h2>{t("blocked")}</h2>
      <ul class="account-list">
        {blocked.map((player) => (
          <li key={player.id}>
            <PlayerLink player={player} />
            <UnblockButton player={player} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Leaving({ player }: { player: Account }) {
  const [isAsking, setAsking] = useState(false);
  async function remove() {
    if (!(await tryTo(deleteMe()))) return;
    go();
    toast(t("delete.done"));
  }
  return (
    <div class="row account-foot">
      <SignInButton kind="quiet">{t("signIn.another")}</SignInButton>
      <Button kind="danger" onClick={() => setAsking(true)}>
        {t("delete")}
      </Button>
      {isAsking && (
        <Confirm action={t("delete")} onConfirm={remove} onClose={() => setAsking(false)}>
          {t("delete.text", { name: player.name })}
        </Confirm>
      )}
    </div>
  );
}

function SignedIn({ player }: { player: Account }) {
  const hasCode = player.has_recovery_code;
  return (
    <>
      <Name player={player} />
      <section class="panel stack">
        <h2>{t("code")}</h2>
        <p>{t(hasCode ? "code.have" : "code.offer")}</p>
        <CodeButton isUrgent={!hasCode} />
      </section>
      <section class="panel">
        <AlertSwitch />
      </section>
      <Devices player={player} />
      <Blocked />
      <Leaving player={player} />
    </>
  );
}

function SignedOut() {
  if (isBanned.value) return <BanNotice />;
  return (
    <>
      <section class="panel stack name-form">
        <h2>{t("welcomeBack")}</h2>
        <SignInForm onDone={go} />
      </section>
      <NameForm />
    </>
  );
}

/** `#/account`, and `#/account/link/KEY`, whose key leaves the address bar and the history at once. */
export function AccountPage({ path: [kind, key] }: { path: string[] }) {
  const [player, link] = [me.value, linked.value];
  useLayoutEffect(() => {
    if (kind !== "link" || !key) return;
    redirect("account");
    openLink(key);
  }, [key]);
  const forget = () => {
    linked.value = null;
  };
  useLayoutEffect(() => (kind ? undefined : forget), []);
  return (
    <Page title={t(player === null ? "signIn" : "account")}>
      <div class="stack account">
        {link && "problem" in link && (
          <p class="panel problem" role="alert">
            {link.problem}
          </p>
        )}
        {player === undefined ? <Spinner /> : player ? <SignedIn key={player.id} player={player} /> : <SignedOut />}
      </div>
      {link && "check" in link && player !== undefined && (
        <ConfirmSignIn offer={link} onClose={(isDone) => (isDone ? go() : forget())} />
      )}
    </Page>
  );
}
