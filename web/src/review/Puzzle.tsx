import { useState } from "preact/hooks";
import type { Company } from "../games/types";
import { Button } from "../ui/Button";
import { Glyph } from "../ui/Icon";
import { playSound } from "../ui/sound";
import type { Choice, MoveReview, Replay } from "../wire.gen";
import { MarkSign, percent } from "./figures";
import type { Subject } from "./loading";
import { Table } from "./Table";
import { t } from "./text";

interface PuzzleProps {
  subject: Subject;
  /** As the player saw it. */
  replay: Replay | undefined;
  company: Company;
  played: MoveReview;
  /** Its place among the player's marked moves, from 1, and how many there are. */
  number: number;
  total: number;
  onNext: () => void;
}

type Outcome = "best" | "good" | "same" | "worse" | "shown";

function judge(choice: Choice, played: MoveReview): Outcome {
  if (choice.move === played.move) return "same";
  // A move may go unmarked only because it was measured roughly, so it must also be the clear improvement.
  if (choice.mark || choice.loss > played.loss / 2) return "worse";
  return choice.loss > 0 ? "good" : "best";
}

/** The position before a marked move, to be played again. */
export function Puzzle({ subject: { game, words }, replay, company, played, number, total, onNext }: PuzzleProps) {
  const [answer, setAnswer] = useState<{ choice: Choice; outcome: Outcome } | null>(null);
  const [best] = played.choices;
  const isSolved = answer?.outcome === "best" || answer?.outcome === "good";
  const isOver = isSolved || answer?.outcome === "shown";
  const describe = (move = "") => game.describeMove(move, company);
  const play = async (move: string) => {
    const choice = played.choices.find((one) => one.move === move);
    if (!choice) return false;
    const outcome = judge(choice, played);
    setAnswer({ choice, outcome });
    playSound(outcome === "best" || outcome === "good" ? "deal" : "loss");
    return true;
  };
  return (
    <main class="review review-puzzle">
      <div class="review-stage">
        <Table
          {...{ game, company, replay, play }}
          move={played.number - 1}
          legalMoves={played.choices.map(({ move }) => move)}
          suggestion={answer?.outcome === "shown" ? best?.move : null}
        />
      </div>
      <section class="review-coach" data-outcome={answer?.outcome} aria-label={t("tryAgain")}>
        <div role="status">
          <h2>
            {answer ? (
              <Glyph name={isSolved ? "check" : isOver ? "arrow" : "close"} />
            ) : (
              played.mark && <MarkSign mark={played.mark} />
            )}
            {answer
              ? t(`puzzle.${answer.outcome}`, { loss: percent(answer.choice.loss), move: describe(answer.choice.move) })
              : t("puzzle.ask", { number, total })}
          </h2>
          <p>
            {answer
              ? `${words.explain?.(answer.choice.facts ?? []) ?? ""} ${answer.outcome === "good" ? t("puzzle.bestWas", { move: describe(best?.move) }) : ""}`
              : t("puzzle.was", { move: describe(played.move), loss: percent(played.loss) })}
          </p>
        </div>
        <div class="review-coach-buttons">
          {!isOver && best && (
            <Button onClick={() => setAnswer({ choice: best, outcome: "shown" })}>{t("puzzle.show")}</Button>
          )}
          <Button kind={isOver ? "primary" : "quiet"} onClick={onNext}>
            {t(number === total ? "puzzle.done" : isOver ? "puzzle.next" : "puzzle.skip")}
          </Button>
        </div>
      </section>
    </main>
  );
}
