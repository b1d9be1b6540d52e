import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { AsPlayer } from "../account/AsPlayer";
import { me } from "../net/player";
import { tryTo } from "../net/problems";
import { Sheet } from "../ui/Sheet";
import { t } from "./text";

type Work = () => Promise<unknown>;

/** Does one thing at a time as a player. A visitor is first asked for a name, in `sheet`. */
export function useAction(): { act: (work: Work) => void; isBusy: boolean; sheet: ComponentChildren } {
  const [pending, setPending] = useState<{ work: Work } | null>(null);
  const isBusy = !!pending && !!me.value;
  useEffect(() => {
    if (isBusy) tryTo(pending.work()).then(() => setPending(null));
  }, [isBusy, pending]);
  const sheet = pending && !me.value && (
    <Sheet title={t("playNow")} class="name-sheet" onClose={() => setPending(null)}>
      <AsPlayer>{() => null}</AsPlayer>
    </Sheet>
  );
  return { act: (work) => setPending((earlier) => earlier ?? { work }), isBusy, sheet };
}
