import magnifier from "icon:magnifying-glass";
import { isWorthKeeping, PlayerNote } from "../account/PlayerNote";
import type { Result } from "../games/types";
import { apiUrl, tablePath } from "../net/http";
import { tryTo } from "../net/problems";
import { href } from "../router";
import { ToStandings } from "../tournament/links/AtTable";
import { Button, LinkButton } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { Ending } from "./Ending";
import { declineRematch, isOfferedRematch, joinRematch } from "./rematch";
import { hasRematchSeat } from "./rules";
import type { Session } from "./session";
import { t } from "./text";
import "./finale.css";

function RematchButtons({ session: { state, ticket } }: { session: Session }) {
  const { rematch } = state.table;
  const join = () => tryTo(joinRematch(ticket));
  if (!rematch) {
    return (
      state.seat && (
        <Button kind="primary" onClick={join}>
          {t("rematch")}
        </Button>
      )
    );
  }
  if (!isOfferedRematch(state)) {
    return (
      <LinkButton kind="primary" class="finale-offer" href={href("table", rematch)}>
        {t(hasRematchSeat(state) || (ticket.hostToken && !state.seat) ? "goToRematch" : "watchRematch")}
      </LinkButton>
    );
  }
  return (
    <div class="finale-offer">
      <Button kind="primary" onClick={join}>
        {t("acceptRematch")}
      </Button>
      <Button onClick={() => tryTo(declineRematch(ticket, rematch))}>{t("decline")}</Button>
    </div>
  );
}

function Actions({ session, isFresh }: { session: Session; isFresh: boolean }) {
  const { table, seat } = session.state;
  return (
    <>
      {table.tournament ? (
        <ToStandings tournament={table.tournament} returns={isFresh && !!seat && table.settings.pace === "live"} />
      ) : table.origin?.kind === "guide" ? (
        <LinkButton kind="primary" href={href("new", table.game)}>
          {t("newGame")}
        </LinkButton>
      ) : (
        <RematchButtons session={session} />
      )}
      <LinkButton icon={magnifier} href={href("review", table.id)}>
        {t("review")}
      </LinkButton>
      <LinkButton
        glyph="download"
        label={t("downloadRecord")}
        href={apiUrl(tablePath(table.id, "record")).href}
        download={`${table.game}-${table.id}.txt`}
      />
    </>
  );
}

interface FinaleProps {
  session: Session;
  result: Result;
  /** Whether the game has just ended before the player's eyes. */
  isFresh: boolean;
  onClose: () => void;
}

export function Finale({ session, result, isFresh, onClose }: FinaleProps) {
  return (
    <Sheet
      title={t("finalScore")}
      wide
      class="finale"
      onClose={onClose}
      footer={<Actions session={session} isFresh={isFresh} />}
    >
      <Ending session={session} result={result} isFresh={isFresh} />
      {session.state.seat && <PlayerNote offersCode={isWorthKeeping(session.state.table)} />}
    </Sheet>
  );
}
