import { useLayoutEffect, useState } from "preact/hooks";
import { toast } from "../../ui/notices";
import { playSound } from "../../ui/sound";
import type { Card, HeartView } from "../../wire.gen";
import { kindOf, withIds } from "./cards";
import { parseMove, roomLeft } from "./moves";
import { t } from "./text";

export interface Selection {
  ids: readonly string[];
  cards: readonly Card[];
  toggle(id: string, card: Card): void;
  clear(): void;
}

/** The cards picked from the hand. They may be picked while waiting, and stay so as far as their space has room. */
export function useSelection(view: HeartView, hand: readonly Card[], suggestion?: string | null): Selection {
  const [wanted, setWanted] = useState<readonly string[]>([]);
  useLayoutEffect(() => {
    setWanted(suggestion ? withIds(parseMove(suggestion).cards).map(({ id }) => id) : []);
  }, [suggestion, hand.join()]);
  const picked = withIds(hand)
    .filter(({ id }) => wanted.includes(id))
    .filter(({ card }, index) => index < roomLeft(view, kindOf(card)));
  const ids = picked.map(({ id }) => id);

  function toggle(id: string, card: Card) {
    const kind = kindOf(card);
    const alike = picked.every((other) => kindOf(other.card) === kind) ? ids : [];
    playSound("tap");
    if (ids.includes(id)) setWanted(ids.filter((other) => other !== id));
    else if (alike.length < roomLeft(view, kind)) setWanted([...alike, id]);
    else toast(t("noRoom", { pile: t(`pile.${kind}`), count: roomLeft(view, kind) }));
  }

  return { ids, cards: picked.map(({ card }) => card), toggle, clear: () => setWanted([]) };
}
