import { useState } from "preact/hooks";
import { apiUrl } from "../net/http";
import { Invitation } from "../table/Invitation";
import { Button, LinkButton } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import type { Seat } from "../ui/seats";
import { reviewPath } from "./loading";
import { PlayOn } from "./PlayOn";
import { pathOf } from "./place";
import type { Reading } from "./reading";
import { t } from "./text";

/** `isCompact` leaves some buttons just their icons, for a bar. */
export function Tools({ reading, isCompact }: { reading: Reading; isCompact?: boolean }) {
  const { subject, players, place, length, viewAs } = reading;
  const { id, replay } = subject;
  const [sheet, setSheet] = useState<"playOn" | "link" | null>(null);
  const close = () => setSheet(null);
  const named = (name: string) => (isCompact ? { kind: "quiet" as const, label: name } : { children: name });
  const isOver = replay.result !== null && place.move === length;
  return (
    <>
      <div class="review-tools">
        <select
          class="input"
          aria-label={t("viewpoint")}
          value={place.seat ?? ""}
          onChange={(event) => viewAs((event.currentTarget.value || null) as Seat | null)}
        >
          <option value="">{t("faceUp")}</option>
          {players.map(({ seat, name }) => (
            <option key={seat} value={seat}>
              {t("asSeenBy", { name })}
            </option>
          ))}
        </select>
        <Button glyph="play" whyNot={isOver && t("playOn.over")} onClick={() => setSheet("playOn")}>
          {t("playOn")}
        </Button>
        <Button glyph="share" {...named(t("link"))} onClick={() => setSheet("link")} />
        <LinkButton
          glyph="download"
          {...named(t("download"))}
          href={apiUrl(reviewPath(id, "record")).href}
          download={`${replay.game}-${id}.txt`}
        />
      </div>
      {sheet === "playOn" && <PlayOn reading={reading} onClose={close} />}
      {sheet === "link" && (
        <Sheet title={t("link")} onClose={close}>
          <Invitation path={pathOf(id, place)}>{t("link.about")}</Invitation>
        </Sheet>
      )}
    </>
  );
}
