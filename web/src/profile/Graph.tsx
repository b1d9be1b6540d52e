import { useRef, useState } from "preact/hooks";
import { levelName } from "../table/players";
import { useSize } from "../ui/size";
import type { RatingPoint } from "../wire.gen";
import { dayOf } from "./parts";
import { landmarksIn, rangeOf, ticksOf } from "./plot";
import { t } from "./text";
import type { Landmark } from "./words";
import "./graph.css";

const LABEL_PX = 18;

/** The rating game by game, across the bots' levels. It is a slider too. */
export function Graph({ points, landmarks }: { points: readonly RatingPoint[]; landmarks: readonly Landmark[] }) {
  const plot = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(plot);
  const [picked, pick] = useState<number>();
  const last = points.length - 1;
  const index = Math.min(picked ?? last, last);
  const point = points[index];
  if (!point) return null;
  const range = rangeOf(points.map(({ rating }) => rating));
  const perPixel = (range[1] - range[0]) / Math.max(1, height);
  const x = (index: number) => (width * index) / Math.max(1, last);
  const y = (rating: number) => (range[1] - rating) / perPixel;
  const line = points.map(({ rating }, index) => `${x(index)},${y(rating)}`).join(" ");
  const said = t("graph.point", { games: point.games, day: dayOf(point.ended), rating: `${Math.round(point.rating)}` });
  return (
    <figure class="rating-graph">
      <div ref={plot} class="rating-plot">
        <svg aria-hidden="true">
          {ticksOf(range).map((tick) => (
            <line key={tick} x2={width} y1={y(tick)} y2={y(tick)} />
          ))}
          <polygon points={`0,${height} ${line} ${width},${height}`} />
          {landmarks.map(({ level, rating }) => (
            <line key={level} class="rating-level" x2={width} y1={y(rating)} y2={y(rating)} />
          ))}
          <polyline points={line} />
        </svg>
        <div aria-hidden="true">
          {ticksOf(range).map((tick) => (
            <span key={tick} class="rating-tick" style={{ top: `${y(tick)}px` }}>
              {tick}
            </span>
          ))}
          {landmarksIn(landmarks, range, LABEL_PX * perPixel).map(({ level, rating }) => (
            <span key={level} class="rating-level-name" style={{ top: `${y(rating)}px` }}>
              {levelName(level)}
            </span>
          ))}
          <span class="rating-dot" style={{ left: `${x(index)}px`, top: `${y(point.rating)}px` }} />
        </div>
        <input
          type="range"
          min={0}
          max={last}
          value={index}
          aria-label={t("graph")}
          aria-valuetext={said}
          onInput={(event) => pick(event.currentTarget.valueAsNumber)}
          onPointerMove={({ offsetX }) => pick(Math.max(0, Math.round((last * offsetX) / width)))}
          onPointerLeave={({ pointerType }) => pointerType === "mouse" && pick(undefined)}
        />
      </div>
      <figcaption class="hint">{said}</figcaption>
    </figure>
  );
}
