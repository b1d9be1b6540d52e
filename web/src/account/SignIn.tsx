import { useState } from "preact/hooks";
import { me } from "../net/player";
import { explain, tryTo } from "../net/problems";
import { Button } from "../ui/Button";
import { toast } from "../ui/notices";
import { Sheet } from "../ui/Sheet";
import type { SignIn, SignInCheck } from "../wire.gen";
import { checkSignIn, isThrowaway, signIn } from "./actions";
import { CodeButton } from "./RecoveryCode";
import { t } from "./text";
import "./player.css";

export interface Offer {
  secret: SignIn;
  check: SignInCheck;
}

async function accept({ secret, check }: Offer, present?: SignIn["present"]): Promise<void> {
  await signIn({ ...secret, present });
  toast(t("signIn.done", { name: check.player.name }));
}

/** Asks before the browser becomes another player, and what is to become of its present one. */
export function ConfirmSignIn({ offer, onClose }: { offer: Offer; onClose: (isDone: boolean) => void }) {
  const [isBusy, setBusy] = useState(false);
  const { player, present } = offer.check;
  const [names] = useState({ name: player.name, present: me.value?.name });
  const isPlain = !present || isThrowaway(offer.check);
  const choice = (kind: "primary" | "plain", label: string, how?: SignIn["present"]) => {
    async function choose() {
      setBusy(true);
      if (await tryTo(accept(offer, how))) onClose(true);
      setBusy(false);
    }
    return (
      <Button kind={kind} disabled={isBusy} onClick={choose}>
        {label}
      </Button>
    );
  };
  const footer = (
    <>
      <Button onClick={() => onClose(false)}>{t("cancel")}</Button>
      {isPlain && choice("primary", t("signIn"), present ? "merge" : undefined)}
    </>
  );
  return (
    <Sheet title={t("signIn")} footer={footer} onClose={() => onClose(false)}>
      <div class="stack sign-in">
        <p>{t.rich("signIn.as", names)}</p>
        {offer.secret.key && <p class="hint">{t("signIn.ownLink")}</p>}
        {present && <p>{t.rich(isPlain ? "signIn.seats" : "signIn.other", names)}</p>}
        {present && !isPlain && (
          <>
            {present.can_merge && (
              <div class="field">
                {choice("primary", t("signIn.merge"), "merge")}
                <p class="hint">{t("signIn.merge.text", names)}</p>
              </div>
            )}
            <div class="field">
              {choice("plain", t("signIn.leave"), "leave")}
              {present.is_kept || me.value?.has_recovery_code ? (
                <p class="hint">{t("signIn.leave.text", names)}</p>
              ) : (
                <>
                  <p class="problem">{t("signIn.leave.lost", names)}</p>
                  <CodeButton />
                </>
              )}
            </div>
          </>
        )}
      </div>
    </Sheet>
  );
}

export function SignInForm({ onDone }: { onDone: () => void }) {
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState("");
  const [offer, setOffer] = useState<Offer>();
  const [isBusy, setBusy] = useState(false);
  async function submit(event: Event) {
    event.preventDefault();
    setBusy(true);
    try {
      const offer = { secret: { code }, check: await checkSignIn({ code }) };
      if (offer.check.present && !isThrowaway(offer.check)) setOffer(offer);
      else await accept(offer, offer.check.present ? "merge" : undefined).then(onDone);
    } catch (error) {
      setProblem(explain(error));
    }
    setBusy(false);
  }
  return (
    <>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          <span>{t("code")}</span>
          <input
            class="input recovery-code"
            inputMode="numeric"
            autocomplete="off"
            maxLength={100}
            placeholder="0000 0000 0000 0000 0000"
            aria-invalid={!!problem}
            value={code}
            onInput={(event) => {
              setCode(event.currentTarget.value);
              setProblem("");
            }}
          />
        </label>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <Button kind="primary" type="submit" disabled={isBusy}>
          {t("signIn")}
        </Button>
        <p class="hint">{t("signIn.noCode")}</p>
      </form>
      {offer && <ConfirmSignIn offer={offer} onClose={(isDone) => (isDone ? onDone() : setOffer(undefined))} />}
    </>
  );
}

export function SignInButton({ kind, children }: { kind?: "primary" | "quiet"; children: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind={kind} onClick={() => setOpen(true)}>
        {children}
      </Button>
      {isOpen && (
        <Sheet title={t("signIn")} onClose={() => setOpen(false)}>
          <SignInForm onDone={() => setOpen(false)} />
        </Sheet>
      )}
    </>
  );
}

/** A way in for someone who is about to type a name, but has a player elsewhere. */
export const PlayedBefore = () =>
  me.value === null ? <SignInButton kind="quiet">{t("playedBefore")}</SignInButton> : null;
