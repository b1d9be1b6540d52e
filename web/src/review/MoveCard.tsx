import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { SeatBadge } from "../ui/SeatBadge";
import { nameOf } from "../ui/seats";
import type { Choice, MoveReview } from "../wire.gen";
import { MarkSign, percent, Swing } from "./figures";
import type { GameReview, StoryProps } from "./games";
import { t } from "./text";

const ALTERNATIVES = 3;

interface MoveCardProps extends StoryProps {
  words: GameReview;
  /** The alternative that the board is showing. */
  preview: string | null;
  onPreview: (move: string | null) => void;
  onTry: () => void;
}

/** A word on a move, for those that have been judged. */
export function Verdict({ played }: { played: MoveReview }) {
  if (played.mark) {
    return (
      <span class="review-verdict" data-mark={played.mark}>
        <MarkSign mark={played.mark} silent /> {t(played.mark)}
      </span>
    );
  }
  if (played.choices.length < 2 || played.loss > 0) return null;
  return <span class="review-verdict review-verdict-best">{t("bestMove")}</span>;
}

/** What the move on the board cost, and what else its player had. */
export function MoveCard({ words, preview, onPreview, onTry, ...story }: MoveCardProps) {
  const { review, game, company, move } = story;
  const played = review.moves[move - 1];
  const luck = (move === 0 ? review.opening : played)?.luck ?? [];
  const shown = played?.choices.filter((choice, rank) => rank < ALTERNATIVES || choice.move === played.move) ?? [];
  const row = (choice: Choice) => {
    const isPlayed = choice.move === played?.move;
    return (
      <li key={choice.move}>
        <button
          type="button"
          class={classes("review-choice", isPlayed && "review-choice-played")}
          aria-pressed={choice.move === (preview ?? played?.move)}
          onClick={() => onPreview(isPlayed ? null : choice.move)}
        >
          <b class="review-choice-chance">{percent(choice.chance)}</b>
          <span>
            {game.describeMove(choice.move, company)} {isPlayed && <span class="review-tag">{t("played")}</span>}
            <small class="hint">{words.explain?.(choice.facts ?? [])}</small>
          </span>
          {choice.loss > 0 ? <Swing of={-choice.loss} digits={1} /> : <span class="review-best">{t("best")}</span>}
        </button>
      </li>
    );
  };
  return (
    <div class="review-card">
      {move > 0 && !played && <p class="hint">{t("notYet")}</p>}
      {played?.seat && shown.length > 1 && (
        <>
          <p class="hint">{t("choices", { name: nameOf(company.players, played.seat) })}</p>
          <ol class="review-choices">{shown.map(row)}</ol>
        </>
      )}
      <words.Note {...story} />
      <div class="review-card-foot">
        {luck.some(Boolean) && (
          <p class="review-luck">
            <span class="hint">{t(move === 0 ? "luckOfDeal" : "luckOfDraw")}</span>
            {company.players.map(
              ({ seat, name }, index) =>
                luck[index] !== 0 && (
                  <span key={seat}>
                    <SeatBadge seat={seat} label={name} /> <Swing of={luck[index] ?? 0} digits={1} />
                  </span>
                ),
            )}
          </p>
        )}
        {played?.mark && (
          <Button glyph="undo" onClick={onTry}>
            {t("tryAgain")}
          </Button>
        )}
      </div>
    </div>
  );
}
