import laurels from "icon:laurels";
import { useEffect, useState } from "preact/hooks";
import type { Result } from "../games/types";
import { listOf } from "../i18n";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { prefersStillness } from "../ui/motion";
import { announce } from "../ui/notices";
import { Portrait } from "../ui/Portrait";
import { nameOf, type Seat } from "../ui/seats";
import { playSound } from "../ui/sound";
import { forfeited, outcomeFor, wasCutShort, whyCutShort } from "./outcome";
import { OwnRating, useRatings } from "./ratings/seats";
import { type Step, stepsOf, totalsAfter } from "./score/count";
import { ResultPicture } from "./score/ResultPicture";
import { ScoreSheet } from "./score/ScoreSheet";
import { t } from "./score/text";
import type { Session } from "./session";
import "./score/ending.css";

/** The step that the count has come to, which is undefined once it is over, and a way to skip the rest. */
function useCount(steps: readonly Step[], isCounted: boolean) {
  const [index, setIndex] = useState(isCounted && !prefersStillness() ? 0 : steps.length);
  const step = steps[index];
  useEffect(() => {
    if (!step) return;
    if (step.sound && !document.hidden) playSound(step.sound);
    const wait = setTimeout(() => setIndex((now) => now + 1), step.ms);
    return () => clearTimeout(wait);
  }, [index]);
  return { step, skip: () => setIndex(steps.length) };
}

function headline({ seating: { players }, state: { table } }: Session, result: Result, reader: Seat | null): string {
  const { winners } = result;
  const outcome = outcomeFor(reader, result);
  if (table.called_off) return t("calledOff");
  if (winners.length === 0 && forfeited(table).length > 0) return t("noWinner");
  if (outcome === "draw") return t("draw");
  if (outcome === "won") return t("youWin");
  return t("wins", { count: winners.length, names: listOf(winners.map((winner) => nameOf(players, winner))) });
}

interface EndingProps {
  session: Session;
  result: Result;
  /** Whether the game has just ended before the viewer's eyes. Only then is the score counted up. */
  isFresh: boolean;
  /** It then fills its parent, which should be about 800×410, and has no control. */
  isBigScreen?: boolean;
}

/** The count up to the winner, which leaves the score sheet. */
export function Ending({ session, result, isFresh, isBigScreen }: EndingProps) {
  const { game, seating, state } = session;
  const { players, seat } = seating;
  const { cover, Scene } = game.ending;
  const rows = game.scoreRows(state.view);
  const { step, skip } = useCount(stepsOf(rows, players, cover?.call), isFresh && !wasCutShort(state.table));
  const counted = step?.counted ?? rows.length;
  const totals = step ? totalsAfter(rows, counted, players.length) : result.scores;
  const winners = step ? null : result.winners;
  const words = step ? (step.call ?? t("counting")) : headline(session, result, seat);
  const verdict = whyCutShort(state.table, players) ?? game.verdict?.(state.view, seating) ?? "";
  const ratingOf = useRatings(state.table);
  useEffect(() => {
    if (step) return;
    announce(`${words} ${verdict}`.trim());
    if (isFresh && !state.table.called_off) playSound(!seat || result.winners.includes(seat) ? "fanfare" : "loss");
  }, [!step]);
  return (
    <div
      class={classes("ending", isBigScreen && "ending-big", step ? "ending-counting" : "ending-done")}
      data-players={players.length}
    >
      <div class="ending-head">
        <div key={words} class="ending-emblem" aria-hidden="true">
          {!!winners && !state.table.called_off && <Icon of={laurels} class="ending-laurels" />}
          <span data-count={winners?.length}>
            {(winners ?? (step?.seat ? [step.seat] : [])).map((one) => (
              <Portrait key={one} seat={one} />
            ))}
            {step && rows[counted - 1]?.mark}
          </span>
        </div>
        <div class="ending-words">
          <h3 key={words} class={classes(words.length > 28 && "ending-long")}>
            {words}
          </h3>
          {!step && verdict && <p>{verdict}</p>}
          {!step && seat && <OwnRating of={ratingOf(seat)} />}
        </div>
        {!isBigScreen &&
          (step ? (
            <Button onClick={skip}>{t("skip")}</Button>
          ) : (
            <ResultPicture
              session={session}
              result={result}
              headline={headline(session, result, null)}
              verdict={verdict}
            />
          ))}
      </div>
      {Scene && (
        <div class="ending-scene" aria-hidden="true">
          <Scene view={state.view} counted={counted} totals={totals} winners={winners} />
        </div>
      )}
      <ScoreSheet
        {...{ players, rows, counted, totals, winners, ratingOf }}
        last={state.table.called_off ? [] : forfeited(state.table)}
        best={Math.max(1, ...result.scores)}
        uncovered={step?.uncovered ?? players.length}
        Cover={cover?.Art}
      />
    </div>
  );
}
