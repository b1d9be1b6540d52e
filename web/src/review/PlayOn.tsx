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

interface ButtonProps {
  reading: Reading;
  kind?: "quiet";
  isCompact?: boolean;
}

export function PlayOnButton({ reading, kind, isCompact }: ButtonProps) {
  const { subject, onBoard, length } = reading;
  const [isOpen, setOpen] = useState(false);
  // The last position of a resigned game can still be played.
  const isOver = onBoard === length && !!subject.replay.result && !subject.replay.resigned;
  const look = isCompact ? { label: t("playOn") } : { children: t("playOn") };
  return (
    <>
      <Button kind={kind} glyph="play" {...look} whyNot={isOver && t("playOn.over")} onClick={() => setOpen(true)} />
      {isOpen && <PlayOn reading={reading} onClose={() => setOpen(false)} />}
    </>
  );
}

function PlayOn({ reading, onClose }: { reading: Reading; onClose: () => void }) {
  const { subject, players, onBoard: move, seating } = reading;
  const { id, replay, table } = subject;
  const frame = replay.frames[move];
  const toMove = frame?.view.to_act ?? [];
  const [seat, setSeat] = useState(toMove.find((one) => one === seating.seat) ?? toMove[0] ?? "A");
  const [level, setLevel] = useState(
    LEVELS.find((one) => table?.seats.some((other) => other.level === one)) ?? "master",
  );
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
