import horseshoe from "icon:horseshoe";
import dice from "icon:perspective-dice-six-faces-one";
import rain from "icon:raining";
import { listOf } from "../../../i18n";
import { MarkSign, Swing } from "../../../review/figures";
import type { GameReview, StoryProps } from "../../../review/games";
import { sentences } from "../../../review/reasons";
import { Icon } from "../../../ui/Icon";
import { SeatName } from "../../../ui/Portrait";
import { nameOf, type Seat, seatIndex } from "../../../ui/seats";
import type { Fact, HeartStory, Review, TurningPoint } from "../../../wire.gen";
import type { Seating } from "../../types";
import { cardName } from "../words";
import { explain, prize } from "./facts";
import { t } from "./text";

const storyOf = (review: Review) => review.story as HeartStory;

const iconOf = ({ cause, swing }: TurningPoint) => (cause === "risk" ? dice : swing > 0 ? horseshoe : rain);

function turningPoints(review: Review): TurningPoint[] {
  const { moments, turning_points: places } = storyOf(review);
  return places.flatMap((place) => moments[place] ?? []);
}

/** What happened, without the move's name or the better one. */
function account(point: TurningPoint, { players }: Seating): string {
  const { cause, seat, swing, facts, punished, drawn = [] } = point;
  if (cause === "draw") {
    const luck = t(swing > 0 ? "draw.lucky" : "draw.unlucky", { cards: listOf(drawn.map(cardName)) });
    return sentences([luck, facts[0]?.type === "takes" && t("draw.then", { prize: prize(facts[0]) })]);
  }
  const name = nameOf(players, seat === "A" ? "B" : "A");
  return sentences([cause === "risk" && t("risk"), explain(facts), Boolean(punished) && t("punished", { name })]);
}

function Moment({ point, review, game, seating, move, onJump }: StoryProps & { point: TurningPoint }) {
  const { cause, facts, better, better_facts: reasons = [] } = point;
  const played = review.moves[point.move - 1];
  const player = seating.players[seatIndex(point.seat)];
  if (!played || !player) return null;
  return (
    <button
      type="button"
      class="review-item"
      aria-current={point.move === move || undefined}
      onClick={() => onJump(point.move)}
    >
      <span class="review-item-head">
        {cause === "move" && played.mark ? (
          <MarkSign mark={played.mark} />
        ) : (
          <Icon of={iconOf(point)} class="review-item-icon" />
        )}
        <SeatName player={player} />
        <span class="hint">{t("move", { move: point.move })}</span>
        <Swing of={point.swing} />
      </span>
      <span>
        {cause !== "draw" && <b>{t("played", { move: game.describeMove(played.move, seating) })}</b>}{" "}
        {account(point, seating)}
      </span>
      {better && (
        <span class="review-better">
          <b>{t("better", { move: game.describeMove(better, seating) })}</b>{" "}
          {facts.length + reasons.length > 0 ? explain(reasons) : t("subtle")}
        </span>
      )}
    </button>
  );
}

function Story(props: StoryProps) {
  const points = turningPoints(props.review);
  const isDone = props.review.moves.length === props.review.length;
  if (points.length === 0 && !isDone) return null;
  return (
    <section class="review-section">
      <h2>{t("turningPoints")}</h2>
      {points.length === 0 && <p class="hint">{t("noTurningPoints")}</p>}
      {points.map((point) => (
        <Moment key={`${point.move} ${point.cause}`} point={point} {...props} />
      ))}
    </section>
  );
}

const isFortune = ({ cause }: TurningPoint) => cause !== "move";

function Note({ review, move, seating }: StoryProps) {
  const points = storyOf(review).moments.filter((point) => point.move === move && isFortune(point));
  return points.length > 0 && <p class="review-note">{sentences(points.map((point) => account(point, seating)))}</p>;
}

const landmarks = (review: Review) =>
  turningPoints(review)
    .filter(isFortune)
    .map((point) => ({ move: point.move, icon: iconOf(point) }));

/** The other seat's moments name the cards that it drew and held. */
function storySeenBy(seat: Seat, review: Review): HeartStory {
  const moments = storyOf(review).moments.filter((point) => point.seat === seat);
  const places = turningPoints(review).map((point) => moments.indexOf(point));
  return { ...storyOf(review), moments, turning_points: places.filter((place) => place >= 0) };
}

const tellsAgainst = ({ type }: Fact) => type !== "takes";

export default { Story, Note, landmarks, storySeenBy, explain, tellsAgainst } satisfies GameReview;
