import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Glyph } from "../ui/Icon";
import { Spinner } from "../ui/Loaded";
import { BarTitle } from "../ui/Page";
import { playSound } from "../ui/sound";
import type { Choice, MoveReview } from "../wire.gen";
import { MarkSign, percent } from "./figures";
import { PlayOnButton } from "./PlayOn";
import { puzzlesOf, type Reading } from "./reading";
import { reasonFor } from "./reasons";
import { Table } from "./Table";
import { t } from "./text";
import { useIsWide } from "./width";

type Outcome = "best" | "good" | "same" | "worse" | "shown";

interface Answer {
  choice: Choice;
  outcome: Outcome;
}

interface PuzzleProps {
  reading: Reading;
  played: MoveReview;
}

function judge(choice: Choice, played: MoveReview): Outcome {
  if (choice.move === played.move) return "same";
  // A move may go unmarked only because it was measured roughly, so it must also be a clear improvement.
  if (choice.mark || choice.loss > played.loss / 2) return "worse";
  return choice.loss > 0 ? "good" : "best";
}

const isRight = (outcome?: Outcome) => outcome === "best" || outcome === "good";

function Feedback({ reading: { subject, seating, review }, played, answer }: PuzzleProps & { answer: Answer | null }) {
  const describe = (move = "") => subject.game.describeMove(move, seating);
  if (!answer) {
    const puzzles = puzzlesOf(review, played.seat);
    return (
      <>
        <h2>
          {played.mark && <MarkSign mark={played.mark} />}
          {t("puzzle.ask", { number: puzzles.indexOf(played) + 1, total: puzzles.length })}
        </h2>
        <p>{t("puzzle.was", { move: describe(played.move), loss: percent(played.loss) })}</p>
      </>
    );
  }
  const { choice, outcome } = answer;
  // What the best move does would give the answer away.
  const reason = reasonFor(choice, undefined, subject.words, seating);
  return (
    <>
      <h2>
        <Glyph name={isRight(outcome) ? "check" : outcome === "shown" ? "arrow" : "close"} />
        {t(`puzzle.${outcome}`, { loss: percent(choice.loss), move: describe(choice.move) })}
      </h2>
      <p>
        {isRight(outcome) && <b>{t("puzzle.yours", { move: describe(choice.move) })} </b>}
        {outcome === "good" ? t("puzzle.bestWas", { move: describe(played.choices[0]?.move) }) : reason}
      </p>
    </>
  );
}

function Puzzle({ reading, played }: PuzzleProps) {
  const [answer, setAnswer] = useState<Answer | null>(null);
  const [best] = played.choices;
  const next = puzzlesOf(reading.review, played.seat).find(({ number }) => number > played.number);
  const isOver = isRight(answer?.outcome) || answer?.outcome === "shown";
  const play = async (move: string) => {
    const choice = played.choices.find((one) => one.move === move);
    if (!choice) return false;
    const outcome = judge(choice, played);
    setAnswer({ choice, outcome });
    playSound(isRight(outcome) ? "deal" : "loss");
    return true;
  };
  return (
    <main class="review review-puzzle">
      <div class="review-stage">
        <Table
          reading={reading}
          play={isOver ? undefined : play}
          legalMoves={isOver ? [] : played.choices.map(({ move }) => move)}
          suggestion={isOver ? answer?.choice.move : null}
        />
      </div>
      <section class="review-coach" data-outcome={answer?.outcome} aria-label={t("tryAgain")}>
        <div role="status">
          <Feedback {...{ reading, played, answer }} />
        </div>
        <div class="review-coach-buttons">
          {!isOver && best && (
            <Button onClick={() => setAnswer({ choice: best, outcome: "shown" })}>{t("puzzle.show")}</Button>
          )}
          <Button
            kind={isOver ? "primary" : "quiet"}
            onClick={() => (next ? reading.tryAgain(played.seat, next.number) : reading.leavePuzzle())}
          >
            {t(next ? (isOver ? "puzzle.next" : "puzzle.skip") : "puzzle.done")}
          </Button>
        </div>
      </section>
    </main>
  );
}

/** A player's marked moves, to be played again one after another. */
export function Puzzles({ reading }: { reading: Reading }) {
  const { move, length, played, leavePuzzle } = reading;
  const isWide = useIsWide();
  return (
    <>
      <header class="bar">
        <Button kind="quiet" glyph="back" label={t("backToReview")} onClick={leavePuzzle} />
        <BarTitle key={move} title={t("tryAgain")} />
        <span class="review-bar-note">{t("moveOf", { move, length })}</span>
        <PlayOnButton reading={reading} kind="quiet" isCompact={!isWide} />
      </header>
      {played ? <Puzzle key={move} reading={reading} played={played} /> : <Spinner />}
    </>
  );
}
