import type { Player } from "../games/types";
import { apiUrl } from "../net/http";
import { Button, LinkButton } from "../ui/Button";
import type { Seat } from "../ui/seats";
import { reviewPath, type Subject } from "./loading";
import type { Place } from "./place";
import { t } from "./text";

interface ToolsProps {
  subject: Subject;
  players: readonly Player[];
  place: Place;
  /** Icons alone, for a bar. */
  isCompact?: boolean;
  onSeat: (seat: Seat | null) => void;
  onPlayOn: () => void;
  onShare: () => void;
}

export function Tools({ subject: { id, replay }, players, place, isCompact, onSeat, onPlayOn, onShare }: ToolsProps) {
  const named = (name: string) => (isCompact ? { kind: "quiet" as const, label: name } : { children: name });
  const isOver = replay.result !== null && place.move === replay.frames.length - 1;
  return (
    <div class="review-tools">
      <select
        class="input"
        aria-label={t("viewpoint")}
        value={place.seat ?? ""}
        onChange={(event) => onSeat((event.currentTarget.value || null) as Seat | null)}
      >
        <option value="">{t("faceUp")}</option>
        {players.map(({ seat, name }) => (
          <option key={seat} value={seat}>
            {t("asSeenBy", { name })}
          </option>
        ))}
      </select>
      <Button glyph="play" whyNot={isOver && t("playOn.over")} onClick={onPlayOn}>
        {t("playOn")}
      </Button>
      <Button glyph="share" {...named(t("link"))} onClick={onShare} />
      <LinkButton
        glyph="download"
        {...named(t("download"))}
        href={apiUrl(reviewPath(id, "record")).href}
        download={`${replay.game}-${id}.txt`}
      />
    </div>
  );
}
