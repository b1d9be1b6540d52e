import { Button } from "../ui/Button";
import { Portrait } from "../ui/Portrait";
import { nameOf } from "../ui/seats";
import type { Choice, MoveReview } from "../wire.gen";
import { EarlyEnd } from "./EarlyEnd";
import { MarkSign, percent, Swing } from "./figures";
import { type Part, storyProps } from "./Report";
import { reasonFor } from "./reasons";
import { t } from "./text";

const ALTERNATIVES = 3;
/** Where no move would have lost this much, finding the best deserves no praise. */
const LEAST_AT_STAKE = 0.01;

/** A word on a move, for those that have been judged. */
function Verdict({ played }: { played: MoveReview }) {
  if (played.mark) {
    return (
      <span class="review-verdict" data-mark={played.mark}>
        <MarkSign mark={played.mark} silent /> {t(played.mark)}
      </span>
    );
  }
  if (played.loss > 0 || played.choices.every(({ loss }) => loss < LEAST_AT_STAKE)) return null;
  return <span class="review-verdict review-verdict-best">{t("bestMove")}</span>;
}

export function Headline({ reading: { subject, onlookers, move, played, preview, caption } }: Part) {
  return (
    <>
      <span class="review-number">{move || ""}</span>
      <span class="review-caption-text">
        {preview ? t("instead", { move: subject.game.describeMove(preview, onlookers) }) : caption}
      </span>
      {played && !preview && <Verdict played={played} />}
    </>
  );
}

function Alternative({ choice, reading, onJump }: Part & { choice: Choice }) {
  const { subject, onlookers, played, preview, showChoice } = reading;
  const isPlayed = choice.move === played?.move;
  const show = () => {
    showChoice(isPlayed ? null : choice.move);
    onJump?.();
  };
  return (
    <button type="button" class="review-choice" aria-pressed={choice.move === (preview ?? played?.move)} onClick={show}>
      <b class="review-choice-chance">{percent(choice.chance)}</b>
      <span>
        {subject.game.describeMove(choice.move, onlookers)} {isPlayed && <span class="review-tag">{t("played")}</span>}
        <small class="hint">{reasonFor(choice, played?.choices[0], subject.words, onlookers)}</small>
      </span>
      {choice.loss > 0 ? <Swing of={-choice.loss} digits={1} /> : <span class="review-best">{t("best")}</span>}
    </button>
  );
}

function Luck({ reading: { review, played, move, players } }: Part) {
  const luck = (move === 0 ? review?.opening : played)?.luck ?? [];
  if (!luck.some(Boolean)) return null;
  return (
    <p class="review-luck">
      <span class="hint">{t(move === 0 ? "luckOfDeal" : "luckOfDraw")}</span>
      {players.map(
        ({ seat, name }, index) =>
          !!luck[index] && (
            <span key={seat}>
              <Portrait seat={seat} label={name} /> <Swing of={luck[index] ?? 0} digits={1} />
            </span>
          ),
      )}
    </p>
  );
}

/** What the move on the board cost, and what else its player had. */
export function MoveCard(part: Part) {
  const { subject, players, move, played, tryAgain } = part.reading;
  const story = storyProps(part);
  const choices = played?.choices ?? [];
  // The move played comes first, where no scrolling is needed to see it.
  const shown = [
    ...choices.filter((choice) => choice.move === played?.move),
    ...choices.slice(0, ALTERNATIVES).filter((choice) => choice.move !== played?.move),
  ];
  return (
    <div class="review-card">
      {move > 0 && !played && <p class="hint">{t("notYet")}</p>}
      {played?.seat && shown.length > 1 && (
        <>
          <p class="hint">{t("choices", { name: nameOf(players, played.seat) })}</p>
          <ol class="review-choices">
            {shown.map((choice) => (
              <li key={choice.move}>
                <Alternative choice={choice} {...part} />
              </li>
            ))}
          </ol>
        </>
      )}
      {move === part.reading.length && <EarlyEnd subject={subject} players={players} />}
      {story && <subject.words.Note {...story} />}
      <div class="review-card-foot">
        <Luck {...part} />
        {played?.mark && (
          <Button glyph="undo" onClick={() => tryAgain(played.seat, move)}>
            {t("tryAgain")}
          </Button>
        )}
      </div>
    </div>
  );
}
