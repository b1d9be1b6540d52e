import laurels from "icon:laurel-crown";
import { Button, LinkButton } from "../ui/Button";
import { Loaded } from "../ui/Loaded";
import { Heading } from "../ui/Page";
import { Timer } from "../ui/Timer";
import { RulesButton } from "./RulesButton";
import { loadReview } from "./review";
import { Status } from "./Status";
import { isDue, type Session, titleOf } from "./session";
import { t } from "./text";

export type Panel = "journal" | "menu" | "finale";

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
  const notes = [!seat && t("watching"), table.origin && t("knownDeal")].filter(Boolean);
  return (
    <header class="bar">
      <LinkButton kind="quiet" glyph="back" label={t("home")} href="#/" />
      <div class="table-title">
        <Heading>{titleOf(table)}</Heading>
        {notes.length > 0 && <small>{notes.join(" · ")}</small>}
        <Status session={session} onOpenFinale={() => onOpen("finale")} />
      </div>
      {!isLesson && <Hint session={session} onSuggest={onSuggest} />}
      {clock?.kind === "turn" && <Timer clock={clock} warns={isDue(session.state)} />}
      {result && (
        <Button
          kind="quiet"
          class="table-result"
          icon={laurels}
          label={t("finalScore")}
          onClick={() => onOpen("finale")}
        />
      )}
      {(isWide || !table.settings.turn_seconds) && <RulesButton game={session.game} />}
      {!isWide && (
        <span class="table-unread" data-unread={unread || undefined}>
          <Button kind="quiet" glyph="chat" label={t("journalButton", { unread })} onClick={() => onOpen("journal")} />
        </span>
      )}
      {!isLesson && <Button kind="quiet" glyph="menu" label={t("menu")} onClick={() => onOpen("menu")} />}
    </header>
  );
}
