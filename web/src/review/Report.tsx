import { explain } from "../net/problems";
import { Button } from "../ui/Button";
import { EarlyEnd } from "./EarlyEnd";
import type { StoryProps } from "./games";
import { isComplete } from "./loading";
import type { Reading } from "./reading";
import { Totals } from "./Totals";
import { t } from "./text";

/** `onJump` is told when the reader asks to see a move on the board. */
export interface Part {
  reading: Reading;
  onJump?: () => void;
}

export function storyProps({ reading, onJump }: Part): StoryProps | null {
  const { review, subject, onlookers, move, goTo } = reading;
  const jump = (to: number) => {
    goTo(to);
    onJump?.();
  };
  return review && { review, game: subject.game, seating: onlookers, move, onJump: jump };
}

/** How far the analysis has come, or why it stopped. Nothing once it is done. */
export function Progress({ review, error, retry }: Reading["progress"]) {
  if (error) {
    return (
      <div class="review-progress">
        <p class="problem" role="alert">
          {explain(error)}
        </p>
        <Button onClick={retry}>{t("retry")}</Button>
      </div>
    );
  }
  if (isComplete(review)) return null;
  return (
    <label class="review-progress">
      <span class="hint">
        {review ? t("analysing", { done: review.moves.length, total: review.length }) : t("waiting")}
      </span>
      <progress max={review?.length ?? 1} value={review?.moves.length ?? 0} />
    </label>
  );
}

export function Report(part: Part) {
  const { review, players, subject, tryAgain } = part.reading;
  const { replay, ownSeat, words } = subject;
  const story = storyProps(part);
  return (
    <>
      <EarlyEnd subject={subject} players={players} />
      <Totals review={review} result={replay.result} seating={{ players, seat: ownSeat }} onTry={tryAgain} />
      {story && <words.Story {...story} />}
    </>
  );
}
