import { useState } from "preact/hooks";
import type { Game } from "../games/types";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { t } from "./text";

export function RulesButton({ game, showsText }: { game: Game; showsText?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind={showsText ? "plain" : "quiet"} glyph="help" label={t("rules")} onClick={() => setOpen(true)}>
        {showsText ? t("rules") : undefined}
      </Button>
      {isOpen && (
        <Sheet title={t("rules")} wide onClose={() => setOpen(false)}>
          <game.Rules />
        </Sheet>
      )}
    </>
  );
}
