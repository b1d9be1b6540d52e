import { useState } from "preact/hooks";
import { COVERS } from "../games/registry";
import { redirect } from "../router";
import { stored } from "../storage";
import { Banner } from "../ui/Banner";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { seek, type Terms } from "./seeks";
import { t } from "./text";
import { useAction } from "./useAction";

/** So that the next search starts out like the last. */
const lastTerms = stored<Terms | null>("seek", null);

interface Props {
  game?: string;
  /** The id of the player to challenge. */
  rival?: string;
  action: string;
}

function firstTerms(wanted: string | undefined, isChallenge: boolean): Terms {
  const last = lastTerms.value;
  const game = [wanted, last?.game, ...COVERS.keys()].find((name) => name && COVERS.has(name)) ?? "";
  const { min = 2, usual = 2 } = COVERS.get(game)?.players ?? {};
  const players = isChallenge ? min : last?.game === game ? last.players : usual;
  return { game, players, pace: last?.pace ?? "live", rated: last?.rated ?? false };
}

export function TermsForm({ game, rival, action }: Props) {
  const [terms, setTerms] = useState(() => firstTerms(game, !!rival));
  const { act, isBusy, sheet } = useAction();
  const change = (part: Partial<Terms>) => setTerms({ ...terms, ...part });
  const cover = COVERS.get(terms.game);
  if (!cover) return null;
  const { min, max } = cover.players;
  function submit(event: Event) {
    event.preventDefault();
    if (!rival) lastTerms.value = terms;
    act(() => seek(terms, rival, redirect));
  }
  return (
    <>
      <form class="box seek" onSubmit={submit}>
        <Banner cover={cover} />
        <div class="box-body">
          <Choice
            legend={t("game")}
            value={terms.game}
            options={[...COVERS].map(([value, { title }]) => ({ value, label: title() }))}
            onChange={(game) => change({ game, players: firstTerms(game, !!rival).players })}
          />
          {min < max && (
            <Choice
              legend={t("howMany")}
              value={terms.players}
              options={Array.from({ length: max - min + 1 }, (_, more) => ({ value: min + more, label: min + more }))}
              hint={rival && t("botsFill", { count: terms.players - 2 })}
              onChange={(players) => change({ players })}
            />
          )}
          <Choice
            legend={t("pace")}
            value={terms.pace}
            options={(["live", "slow"] as const).map((value) => ({ value, label: t(`pace.${value}`) }))}
            hint={terms.pace === "slow" && t("pace.slow.hint")}
            onChange={(pace) => change({ pace })}
          />
          <Choice
            legend={t("stakes")}
            value={terms.rated}
            options={[false, true].map((value) => ({ value, label: t(value ? "rated" : "casual") }))}
            hint={t(terms.rated ? (rival ? "rated.hint" : "rated.listed") : "casual.hint")}
            onChange={(rated) => change({ rated })}
          />
          <Button kind="primary" type="submit" disabled={isBusy}>
            {action}
          </Button>
        </div>
      </form>
      {sheet}
    </>
  );
}
