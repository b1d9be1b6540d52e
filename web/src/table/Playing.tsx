import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { tryTo } from "../net/problems";
import { useSeen } from "../push/seen";
import { usePlayingAt } from "../tournament/links/following";
import { useAwake } from "../ui/awake";
import { BoardFrame } from "../ui/BoardFrame";
import { Log } from "../ui/Log";
import { useMedia } from "../ui/media";
import { announce, toast } from "../ui/notices";
import { Sheet } from "../ui/Sheet";
import { useTurnAlert } from "./alerts";
import { deviceOf } from "./device/seats";
import { Finale } from "./Finale";
import { Menu } from "./Menu";
import { useEventNews, useTableNews } from "./news";
import { OriginNote } from "./OriginNote";
import { useEnd, wasCutShort } from "./outcome";
import { Paused } from "./Paused";
import { inSight, isDue, request, type Session, seatsHere } from "./session";
import { canTalkInBar, type Panel, TableBar } from "./TableBar";
import { Chat } from "./talk/Chat";
import { draftAt } from "./talk/ChatForm";
import { useHearing } from "./talk/hearing";
import { say } from "./talk/lines";
import { TalkBar } from "./talk/TalkBar";
import { t } from "./text";

function LogAndChat({ session, hasChat, onReact }: { session: Session; hasChat: boolean; onReact?: () => void }) {
  const { game, seating, state, connection } = inSight(session);
  const events = connection.events.value;
  return (
    <div class="journal">
      <OriginNote origin={state.table.origin} />
      <Log
        game={game}
        events={events}
        seating={seating}
        from={seating.memoryAids ? 0 : game.lastRoundStart(events, seating)}
      />
      {hasChat && <Chat session={session} onReact={onReact} />}
    </div>
  );
}

/** A suggestion lasts until the position changes. */
function useSuggestion(version: number) {
  const [hint, setHint] = useState<{ version: number; move: string | null }>();
  return [hint?.version === version ? hint.move : null, (move: string | null) => setHint({ version, move })] as const;
}

/** A host whose powers passed on while their page was open takes them back by touching it. */
function useHostsReturn(session: Session): void {
  const { hostToken } = session.ticket;
  const isMissed = !!hostToken && !!session.state.table.host_gone;
  useEffect(() => {
    if (!isMissed) return;
    const comeBack = () => request(session, "back", hostToken);
    addEventListener("click", comeBack, { once: true });
    return () => removeEventListener("click", comeBack);
  }, [isMissed]);
}

interface PlayingProps {
  session: Session;
  /** In a lesson, the coach stands in for the bar on a phone, and has a say in which moves are made. */
  lesson?: { coach: ComponentChildren; play: (move: string) => Promise<boolean> };
}

export function Playing({ session, lesson }: PlayingProps) {
  const { connection, state, seating, game } = inSight(session);
  const { table, result, seat } = state;
  const { shared } = session;
  const here = seatsHere(session);
  const clock = connection.clock.value;
  const isWide = useMedia("(min-width: 68.75em)");
  const [open, setOpen] = useState<Panel | null>(result ? "finale" : !isWide && draftAt(table.id) ? "journal" : null);
  const [suggestion, suggest] = useSuggestion(state.version);
  const [hasSeenEnd, setSeenEnd] = useState(false);
  const isEndFresh = useEnd(state, () => setOpen("finale")) && !hasSeenEnd;
  const { heard, said, unread } = useHearing(session);
  const talksInBar = !isWide && canTalkInBar(session);
  const close = () => setOpen(null);
  useLayoutEffect(() => {
    if (talksInBar) setOpen((open) => (open !== "journal" ? open : draftAt(table.id) ? "talk" : null));
  }, [talksInBar]);
  useAwake(table.settings.pace === "live" && !result && !table.paused);
  usePlayingAt(table, here.some(({ state }) => !!state.seat) && !result);
  useEventNews(inSight(session));
  useTableNews(session);
  useHostsReturn(session);
  useSeen(session);
  useTurnAlert((here.find(({ state }) => isDue(state)) ?? session).state);

  const waitingMove = here.map(({ connection }) => connection.waitingMove.value).find(Boolean);
  // On a shared device the move could be someone's secret.
  const waiting =
    waitingMove &&
    (shared ? t("moveWaiting.shared") : t("moveWaiting", { move: game.describeMove(waitingMove, seating) }));
  useEffect(() => {
    if (waiting) announce(waiting);
  }, [waiting]);

  async function play(move: string): Promise<boolean> {
    if (!waiting) return lesson ? lesson.play(move) : tryTo(connection.play(move));
    toast(waiting);
    return false;
  }

  return (
    <div class="table" data-version={state.version}>
      {open === "talk" && <TalkBar session={session} onClose={close} />}
      {open !== "talk" && (isWide || !lesson) && (
        <TableBar
          session={session}
          isWide={isWide}
          isLesson={!!lesson}
          unread={open === "journal" ? 0 : unread}
          onOpen={setOpen}
          onSuggest={suggest}
        />
      )}
      <div class="table-body">
        <main class="table-main">
          {!isWide && lesson?.coach}
          <BoardFrame>
            <game.Board
              {...seating}
              view={state.view}
              events={connection.events.value}
              legalMoves={result || waiting ? [] : state.legal_moves}
              result={isEndFresh && !wasCutShort(table) ? null : result}
              memoryAids={table.settings.memory_aids}
              play={seat && !result ? play : undefined}
              waiting={waiting}
              say={seat ? (phrase) => say(session, { phrase }) : undefined}
              heard={heard}
              said={said}
              clock={clock?.kind === "timer" ? clock : null}
              suggestion={suggestion}
              device={shared && !result ? deviceOf(shared.seats, shared.spectator) : undefined}
            />
          </BoardFrame>
          {table.paused && !result && <Paused session={session} />}
        </main>
        {isWide && (
          <aside class="table-side" aria-label={t("journal")}>
            {lesson?.coach}
            <LogAndChat session={session} hasChat={!lesson} />
          </aside>
        )}
      </div>
      {open === "journal" && (
        <Sheet title={t("journal")} class="journal-sheet" onClose={close}>
          <LogAndChat session={session} hasChat onReact={close} />
        </Sheet>
      )}
      {open === "menu" && (
        <Menu session={session} onClose={close} onOpenJournal={talksInBar ? () => setOpen("journal") : undefined} />
      )}
      {open === "finale" && result && (
        <Finale
          session={session}
          result={result}
          isFresh={isEndFresh}
          onClose={() => {
            setSeenEnd(true);
            close();
          }}
        />
      )}
    </div>
  );
}
