import { useState } from "preact/hooks";
import { Ending } from "../table/Ending";
import { useEventNews } from "../table/news";
import { useEnd, wasCutShort } from "../table/outcome";
import { aboutToForfeit } from "../table/rules";
import { CoverCountdown, WaitCountdown } from "../table/Status";
import type { Session } from "../table/session";
import { useHearing } from "../table/talk/hearing";
import { BoardFrame } from "../ui/BoardFrame";
import { Portrait } from "../ui/Portrait";
import { withShortNames } from "./names";
import { Strip } from "./Strip";
import { t } from "./text";

function News({ session }: { session: Session }) {
  const { state, game, seating, connection } = session;
  const { table, result } = state;
  if (result) return table.rematch ? <p class="screen-urgent">{t("rematchOffered")}</p> : null;
  if (table.paused) return <p class="screen-urgent">{t("paused")}</p>;
  if (table.wait) return <WaitCountdown session={session} wait={table.wait} />;
  const awaited = table.seats.find(({ cover_in }) => cover_in !== null) ?? aboutToForfeit(state);
  if (awaited) return <CoverCountdown session={session} seat={awaited} />;
  const last = connection.events.value.findLast((event) => game.tell(event, seating)?.text);
  const { seat, text } = (last ? game.tell(last, seating) : null) ?? {};
  return (
    <>
      {seat && <Portrait seat={seat} />}
      <p>{text}</p>
    </>
  );
}

export function Game({ session }: { session: Session }) {
  const { connection, state, game } = session;
  const seating = { ...session.seating, players: withShortNames(session.seating.players) };
  const { result, table } = state;
  const clock = connection.clock.value;
  const [hasEnded, setEnded] = useState(!!result);
  const isEndFresh = useEnd(state, () => setEnded(true));
  const { heard, said } = useHearing(session);
  useEventNews(session);
  return (
    <>
      <Strip session={session}>
        <News session={{ ...session, seating }} />
      </Strip>
      <main class="screen-main" data-version={state.version}>
        {result && hasEnded ? (
          <Ending session={session} result={result} isFresh={isEndFresh} isBigScreen />
        ) : (
          <BoardFrame>
            <game.Board
              {...seating}
              view={state.view}
              events={connection.events.value}
              legalMoves={[]}
              result={wasCutShort(table) ? result : null}
              memoryAids={table.settings.memory_aids}
              heard={heard}
              said={said}
              clock={clock?.kind === "timer" ? clock : null}
              isBigScreen
            />
          </BoardFrame>
        )}
      </main>
    </>
  );
}
