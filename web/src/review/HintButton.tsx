import bulb from "icon:light-bulb";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Game, Seating } from "../games/types";
import { api, tablePath } from "../net/http";
import { tryTo } from "../net/problems";
import { Button } from "../ui/Button";
import { toast } from "../ui/notices";
import type { Hint } from "../wire.gen";
import { loadGameReview } from "./games";
import { t } from "./text";

interface HintButtonProps {
  tableId: string;
  token: string;
  game: Game;
  seating: Seating;
  version: number;
  onSuggest: (move: string | null) => void;
}

export function HintButton({ tableId, token, game, seating, version, onSuggest }: HintButtonProps) {
  const [isThinking, setIsThinking] = useState(false);
  const latest = useRef(version);
  latest.current = version;
  useEffect(() => () => onSuggest(null), [version]);
  const ask = async () => {
    // So that the board takes up the new hint even if it is the same move.
    onSuggest(null);
    const hint = await api<Hint>("POST", tablePath(tableId, "hint"), { token });
    const words = await loadGameReview(hint.game);
    if (latest.current !== version) return toast(t("hint.stale"));
    onSuggest(hint.move);
    const why = words.explain?.(hint.facts, seating) ?? "";
    toast(hint.move ? t("hint.move", { move: game.describeMove(hint.move, seating), why }).trim() : t("hint.wait"));
  };
  const onClick = async () => {
    if (isThinking) return;
    setIsThinking(true);
    await tryTo(ask());
    setIsThinking(false);
  };
  return (
    <Button kind="quiet" class="review-hint" icon={bulb} label={t("hint")} aria-busy={isThinking} onClick={onClick} />
  );
}
