import clover from "icon:clover";
import rain from "icon:raining";
import { listOf } from "../../i18n";
import { Icon } from "../../ui/Icon";
import { SeatName } from "../../ui/SeatBadge";
import { nameOf, seatIndex } from "../../ui/seats";
import type { Card, HeartStory, Kind, Review, TurningPoint } from "../../wire.gen";
import { MarkSign, Swing } from "../figures";
import type { GameReview, StoryProps } from "../games";
import { explain, sentences } from "./facts";
import { t } from "./text";

const storyOf = (review: Review) => review.story as HeartStory;

const iconOf = ({ swing }: TurningPoint) => (swing > 0 ? clover : rain);

function turningPoints(review: Review): TurningPoint[] {
  const { moments, turning_points: places } = storyOf(review);
  return places.flatMap((place) => moments[place] ?? []);
}

function cardName(card: Card): string {
  const [, kind, points] = card.match(/^(\D+)(\d?)$/) ?? [];
  const name = t(`kind.${kind as Kind}`);
  return points ? t("card", { kind: name, points }) : name;
}

function drawStory({ drawn = [], swing, facts }: TurningPoint): string {
  const cards = listOf(drawn.map(cardName));
  return sentences([
    t(swing > 0 ? "draw.lucky" : "draw.unlucky", { cards }),
    ...facts.map((fact) => t("draw.then", { fact: explain([fact]) })),
  ]);
}

function Moment({ point, review, game, company, move, onJump }: StoryProps & { point: TurningPoint }) {
  const played = review.moves[point.move - 1];
  const player = company.players[seatIndex(point.seat)];
  const rival = nameOf(company.players, point.seat === "A" ? "B" : "A");
  if (!played || !player) return null;
  return (
    <button
      type="button"
      class="review-item"
      aria-current={point.move === move || undefined}
      onClick={() => onJump(point.move)}
    >
      <span class="review-item-head">
        {point.cause === "draw" ? (
          <Icon of={iconOf(point)} class="review-item-icon" />
        ) : (
          played.mark && <MarkSign mark={played.mark} />
        )}
        <SeatName player={player} />
        <span class="hint">{t("move", { move: point.move })}</span>
        <Swing of={point.swing} />
      </span>
      {point.cause === "draw" ? (
        <span>{drawStory(point)}</span>
      ) : (
        <>
          <span>
            <b>{game.describeMove(played.move, company)}</b>{" "}
            {sentences([explain(point.facts), Boolean(point.punished) && t("punished", { name: rival })])}
          </span>
          <span class="review-better">
            <b>{t("better", { move: game.describeMove(point.better ?? "", company) })}</b>{" "}
            {explain(point.better_facts ?? [])}
          </span>
        </>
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

function Note({ review, move }: StoryProps) {
  const draw = storyOf(review).moments.find((point) => point.move === move && point.cause === "draw");
  return draw ? <p class="review-note">{drawStory(draw)}</p> : null;
}

const landmarks = (review: Review) =>
  turningPoints(review).flatMap((point) => (point.cause === "draw" ? [{ move: point.move, icon: iconOf(point) }] : []));

export default { Story, Note, landmarks, explain } satisfies GameReview;
