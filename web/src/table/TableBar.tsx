import laurels from "icon:laurel-crown";
import { me } from "../net/player";
import { RoundNote, TournamentButton } from "../tournament/links/AtTable";
import { Button, LinkButton } from "../ui/Button";
import { Loaded } from "../ui/Loaded";
import { useMedia } from "../ui/media";
import { BarTitle } from "../ui/Page";
import { Timer } from "../ui/Timer";
import type { TableInfo } from "../wire.gen";
import { forfeited } from "./outcome";
import { RulesButton } from "./RulesButton";
import { loadReview } from "./review";
import { Status } from "./Status";
import { isDue, type Session, seatsHere, titleOf } from "./session";
import { t } from "./text";

export type Panel = "journal" | "talk" | "menu" | "finale";

/** In a timed phase, the chat's sheet would hide what is being haggled over. */
export const canTalkInBar = ({ state, connection }: Session) =>
  !!state.seat && connection.clock.value?.kind === "timer";

/** Whether this browser's player had a seat here, and has forfeited it. */
const hasLeft = (table: TableInfo) =>
  table.seats.some(({ seat, player }) => player && player === me.value?.id && forfeited(table).includes(seat));

interface TableBarProps {
  session: Session;
  /** With room beside the board, the log and chat need no button. */
  isWide: boolean;
  isLesson: boolean;
  unread: number;
  onOpen: (panel: Panel) => void;
  onSuggest: (move: string | null) => void;
}

function Hint({ session, onSuggest }: Pick<TableBarProps, "session" | "onSuggest">) {
  const {
    ticket: { id, token },
    state,
    game,
    seating,
  } = session;
  if (!state.table.settings.hints || !isDue(state) || !token) return null;
  return (
    <Loaded load={loadReview} quietly>
      {({ HintButton }) => (
        <HintButton
          tableId={id}
          token={token}
          game={game}
          seating={seating}
          version={state.version}
          onSuggest={onSuggest}
        />
      )}
    </Loaded>
  );
}

export function TableBar({ session, isWide, isLesson, unread, onOpen, onSuggest }: TableBarProps) {
  const { table, seat, result } = session.state;
  const clock = session.connection.clock.value;
  // A toast needs the room more, and the menu has the rules too.
  const hasRoom = useMedia("(min-width: 30em)");
  const talk = canTalkInBar(session) ? "talk" : "journal";
  const notes = [
    table.settings.rated && t("rated"),
    !seat && t(hasLeft(table) ? "youLeft" : "watching"),
    table.origin && t("knownDeal"),
  ].filter(Boolean);
  return (
    <header class="bar">
      {table.tournament ? (
        <TournamentButton tournament={table.tournament} />
      ) : (
        <LinkButton kind="quiet" glyph="back" label={t("home")} href="#/" />
      )}
      <BarTitle title={titleOf(table)}>
        {(notes.length > 0 || table.tournament) && (
          <small class="table-note">
            {notes.join(" · ")}
            {notes.length > 0 && table.tournament && " · "}
            {table.tournament && <RoundNote tournament={table.tournament} table={table.id} />}
          </small>
        )}
        <Status session={session} onOpenFinale={() => onOpen("finale")} />
      </BarTitle>
      {!isLesson && !session.shared && <Hint session={session} onSuggest={onSuggest} />}
      {clock?.kind === "turn" && <Timer clock={clock} warns={seatsHere(session).some(({ state }) => isDue(state))} />}
      {result && (
        <Button
          kind="quiet"
          class="table-result"
          icon={laurels}
          label={t("finalScore")}
          onClick={() => onOpen("finale")}
        />
      )}
      {hasRoom && <RulesButton game={session.game} />}
      {!isWide && (
        <span class="table-unread" data-unread={unread || undefined}>
          <Button kind="quiet" glyph="chat" label={t(`${talk}Button`, { unread })} onClick={() => onOpen(talk)} />
        </span>
      )}
      {!isLesson && <Button kind="quiet" glyph="menu" label={t("menu")} onClick={() => onOpen("menu")} />}
    </header>
  );
}
