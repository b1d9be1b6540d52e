import { useState } from "preact/hooks";
import { apiUrl } from "../net/http";
import { Invitation } from "../table/Invitation";
import { Button, LinkButton } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import type { Seat } from "../ui/seats";
import { reviewPath } from "./loading";
import { PlayOnButton } from "./PlayOn";
import { pathOf } from "./place";
import type { Reading } from "./reading";
import { t } from "./text";

/** `isCompact` leaves some buttons just their icons, for a bar. */
export function Tools({ reading, isCompact }: { reading: Reading; isCompact?: boolean }) {
  const { subject, players, place, viewAs } = reading;
  const { id, replay } = subject;
  const [showsLink, setShowsLink] = useState(false);
  const named = (name: string) => (isCompact ? { kind: "quiet" as const, label: name } : { children: name });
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
        <PlayOnButton reading={reading} />
        <Button glyph="share" {...named(t("link"))} onClick={() => setShowsLink(true)} />
        <LinkButton
          glyph="download"
          {...named(t("download"))}
          href={apiUrl(reviewPath(id, "record")).href}
          download={`${replay.game}-${id}.txt`}
        />
      </div>
      {showsLink && (
        <Sheet title={t("link")} onClose={() => setShowsLink(false)}>
          <Invitation path={pathOf(id, place)}>{t("link.about")}</Invitation>
        </Sheet>
      )}
    </>
  );
}
