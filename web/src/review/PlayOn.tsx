import { useState } from "preact/hooks";
import { tryTo } from "../net/problems";
import { openTable } from "../net/tables";
import { levelName } from "../table/players";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Sheet } from "../ui/Sheet";
import type { Seat } from "../ui/seats";
import type { Reading } from "./reading";
import { t } from "./text";

const LEVELS = ["novice", "adept", "master"] as const;

export function PlayOn({ reading, onClose }: { reading: Reading; onClose: () => void }) {
  const { subject, players, move, seating } = reading;
  const { id, replay } = subject;
  const frame = replay.frames[move];
  const [seat, setSeat] = useState(seating.seat ?? frame?.view.to_act[0] ?? "A");
  const [level, setLevel] = useState<(typeof LEVELS)[number]>("master");
  const [isOpening, setIsOpening] = useState(false);
  const start = async () => {
    setIsOpening(true);
    const seats = players.map((player) => (player.seat === seat ? "human" : level));
    await tryTo(openTable({ game: replay.game, seats, source: { id, lines: frame?.lines } }));
    setIsOpening(false);
  };
  return (
    <Sheet
      title={t("playOn")}
      onClose={onClose}
      footer={
        <Button kind="primary" glyph="play" disabled={isOpening} onClick={start}>
          {t("playOn.start")}
        </Button>
      }
    >
      <div class="stack">
        <p>{t("playOn.about", { move })}</p>
        <label class="field">
          <span>{t("playOn.seat")}</span>
          <select class="input" value={seat} onChange={(event) => setSeat(event.currentTarget.value as Seat)}>
            {players.map((player) => (
              <option key={player.seat} value={player.seat}>
                {player.name}
              </option>
            ))}
          </select>
        </label>
        <Choice
          legend={t("playOn.level")}
          value={level}
          options={LEVELS.map((value) => ({ value, label: levelName(value) }))}
          onChange={setLevel}
        />
      </div>
    </Sheet>
  );
}
