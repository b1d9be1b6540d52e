import crown from "icon:crown";
import flag from "icon:flying-flag";
import type { ComponentType, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Player, ScoreRow } from "../../games/types";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { prefersStillness } from "../../ui/motion";
import { Portrait } from "../../ui/Portrait";
import { type Seat, seatIndex } from "../../ui/seats";
import { type RatingOf, SeatRatingMark } from "../ratings/seats";
import { ranked } from "./count";
import { t } from "./text";
import "./sheet.css";

const LONG_NAME = 16;

/** When the lines change their order, each slides from where it was. */
function useSliding(body: RefObject<HTMLTableSectionElement | null>, order: string): void {
  const tops = useRef(new Map<Element, number>());
  useLayoutEffect(() => {
    for (const line of body.current?.rows ?? []) {
      const rise = (tops.current.get(line) ?? line.offsetTop) - line.offsetTop;
      tops.current.set(line, line.offsetTop);
      if (!rise || prefersStillness()) continue;
      line.animate({ translate: [`0 ${rise}px`, "0 0"] }, { duration: 600, easing: "ease-in-out" });
    }
  }, [order]);
}

interface CellProps {
  row: ScoreRow;
  column: number;
  isCounted: boolean;
  isCalled: boolean;
}

function Cell({ row: { name, mark, held, points, isContest }, column, isCounted, isCalled }: CellProps) {
  const score = points[column] ?? 0;
  const count = held?.[column];
  // Without a number held, a bright mark would tell of the points before they are called.
  const isEmpty = held ? !count : !score || !isCounted;
  const isCrowned = isContest && isCounted && score > 0;
  return (
    <td
      class={classes("score-cell", isEmpty && "score-none", isCalled && "score-called", isCrowned && "score-crowned")}
      title={name}
    >
      <span class="score-held">
        <span aria-hidden="true">{mark}</span>
        {!!count && <small>×{count}</small>}
      </span>
      {isCounted && score > 0 && <b>+{score}</b>}
    </td>
  );
}

interface ScoreSheetProps {
  players: readonly Player[];
  rows: readonly ScoreRow[];
  counted: number;
  uncovered: number;
  totals: readonly number[];
  /** The total that fills a line's bar. */
  best: number;
  /** Null until the count is over. The lines then go by rank. */
  winners: readonly Seat[] | null;
  /** Those who forfeited. */
  last: readonly Seat[];
  Cover?: ComponentType;
  ratingOf: RatingOf;
}

/** A line for each person, so that a name has the whole width. The columns are where the points came from. */
export function ScoreSheet({
  players,
  rows,
  counted,
  uncovered,
  totals,
  best,
  winners,
  last,
  Cover,
  ratingOf,
}: ScoreSheetProps) {
  const body = useRef<HTMLTableSectionElement>(null);
  const lines = winners ? ranked(players, totals, winners, last) : players;
  useSliding(body, lines.map(({ seat }) => seat).join());
  return (
    <table class="score-sheet" style={{ "--columns": rows.length }}>
      <thead class="sr-only">
        <tr>
          {[t("player"), ...rows.map(({ name }) => name), t("total")].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody ref={body}>
        {lines.map(({ seat, name }) => {
          const column = seatIndex(seat);
          const total = totals[column] ?? 0;
          const isWinner = winners?.includes(seat);
          return (
            <tr
              key={seat}
              class={classes(isWinner && "score-winner", column >= uncovered && "score-covered")}
              data-seat={seat}
              style={{ "--share": `${(100 * total) / best}%` }}
            >
              <th scope="row" class={classes(name.length > LONG_NAME && "score-long-name")}>
                <Portrait seat={seat} />
                <bdi translate={false}>{name}</bdi>
                {isWinner && <Icon of={crown} label={t("winner")} />}
                {last.includes(seat) && <Icon of={flag} label={t("forfeit")} />}
                {winners && <SeatRatingMark of={ratingOf(seat)} />}
              </th>
              {rows.map((row, index) => (
                <Cell
                  key={row.name}
                  {...{ row, column }}
                  isCounted={index < counted}
                  isCalled={!winners && index === counted - 1}
                />
              ))}
              <td class="score-total">
                <span key={total}>{total}</span>
              </td>
              {Cover && !winners && (
                <td class="score-cover">
                  <Cover />
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
