import key from "icon:key";
import { useRef, useState } from "preact/hooks";
import { api } from "../net/http";
import { me, refreshMe } from "../net/player";
import { tryTo } from "../net/problems";
import { copy } from "../table/Invitation";
import { Button, LinkButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Sheet } from "../ui/Sheet";
import type { RecoveryCode } from "../wire.gen";
import { t } from "./text";
import "./player.css";

function CodeSheet({ code, onClose }: { code: string; onClose: () => void }) {
  const field = useRef<HTMLInputElement>(null);
  const file = `${t("code.file", { name: me.value?.name })}\n\n${code}\n`;
  const done = (
    <Button kind="primary" onClick={onClose}>
      {t("code.saved")}
    </Button>
  );
  return (
    <Sheet title={t("code")} footer={done} onClose={onClose}>
      <div class="stack">
        <p>{t("code.keep")}</p>
        <input ref={field} class="input recovery-code" readOnly aria-label={t("code")} value={code} />
        <div class="box-actions">
          <Button glyph="copy" onClick={() => field.current && copy(field.current, t("code.copied"))}>
            {t("code.copy")}
          </Button>
          <LinkButton
            glyph="download"
            href={`data:text/plain;charset=utf-8,${encodeURIComponent(file)}`}
            download="dragontable-recovery-code.txt"
          >
            {t("code.save")}
          </LinkButton>
        </div>
        <p class="hint">{t("code.secret")}</p>
      </div>
    </Sheet>
  );
}

/** Makes a recovery code and shows it. The player counts as having it once that is closed. */
export function CodeButton({ label, isUrgent }: { label?: string; isUrgent?: boolean }) {
  const [code, setCode] = useState<string>();
  const [step, setStep] = useState<"asking" | "making">();
  const hasOne = !!me.value?.has_recovery_code;
  async function make() {
    setStep("making");
    await tryTo(api<RecoveryCode>("POST", "me/recovery-code").then((made) => setCode(made.code)));
    setStep(undefined);
  }
  function close() {
    setCode(undefined);
    tryTo(refreshMe());
  }
  return (
    <>
      <Button
        kind={isUrgent ? "primary" : "plain"}
        icon={key}
        aria-busy={step === "making"}
        onClick={() => step || (hasOne ? setStep("asking") : make())}
      >
        {label ?? t(hasOne ? "code.replace" : "code.get")}
      </Button>
      {step === "asking" && (
        <Confirm action={t("code.replace")} onConfirm={make} onClose={() => setStep(undefined)}>
          {t("code.replace.text")}
        </Confirm>
      )}
      {code && <CodeSheet code={code} onClose={close} />}
    </>
  );
}
