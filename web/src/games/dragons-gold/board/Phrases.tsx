import talk from "icon:talk";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import { Token } from "../art/Token";
import { t } from "../text";
import { KINDS, kindsIn } from "../tokens";
import { phrase } from "../words";
import { useTable } from "./table";

export const PLAIN_PHRASES =
  "deal fair no need_more too_greedy meet_halfway by_attack did_most leader last_offer hurry thanks".split(" ");
/** These name a token, as in `want:blue`. */
export const WISHES = ["want", "yours"] as const;

/** Quick phrases travel as codes, so that each player reads them in their own language. */
export function Phrases() {
  const { say, view } = useTable();
  const [isOpen, setOpen] = useState(false);
  if (!say) return null;
  const inLoot = kindsIn(view.kill?.loot ?? {});
  const sayer = (code: string) => () => {
    say(code);
    setOpen(false);
  };
  return (
    <>
      <Button icon={talk} label={t("phrases")} data-spot="phrases" onClick={() => setOpen(true)} />
      {isOpen && (
        <Sheet title={t("phrases")} class="gold-phrases" onClose={() => setOpen(false)}>
          {WISHES.map((wish) => (
            <fieldset key={wish} class="gold-wish">
              <legend>{t(`phrases.${wish}`)}</legend>
              {(inLoot.length > 0 ? inLoot : KINDS).map((kind) => (
                <Button key={kind} label={phrase(`${wish}:${kind}`)} onClick={sayer(`${wish}:${kind}`)}>
                  <Token kind={kind} />
                </Button>
              ))}
            </fieldset>
          ))}
          <div class="gold-sayings">
            {PLAIN_PHRASES.map((code) => (
              <Button key={code} onClick={sayer(code)}>
                {phrase(code)}
              </Button>
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
