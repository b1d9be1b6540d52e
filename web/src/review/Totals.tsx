import crown from "icon:crown";
import type { Result, Seating } from "../games/types";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { SeatName } from "../ui/Portrait";
import type { Seat } from "../ui/seats";
import type { Review } from "../wire.gen";
import { MARKS, MarkSign, percent, Swing } from "./figures";
import { t } from "./text";

interface TotalsProps {
  review: Review | null;
  result: Result | null;
  seating: Seating;
  onTry: (seat: Seat) => void;
}

/** Each player's score, loss, luck and skill. */
export function Totals({ review, result, seating, onTry }: TotalsProps) {
  const marked = seating.players.flatMap((player, index) => {
    const marks = review?.seats[index]?.marks ?? {};
    return MARKS.some((mark) => marks[mark]) ? [{ player, marks }] : [];
  });
  const hasSkill = review?.seats.some(({ skill }) => skill !== null);
  return (
    <section class="review-section">
      <table class="review-totals" data-skill={hasSkill || undefined}>
        <thead>
          <tr>
            <th scope="col">{t("player")}</th>
            {result && <th scope="col">{t("score")}</th>}
            <th scope="col">{t("loss")}</th>
            <th scope="col">{t("luck")}</th>
            {hasSkill && <th scope="col">{t("skill")}</th>}
          </tr>
        </thead>
        <tbody>
          {seating.players.map((player, index) => {
            const totals = review?.seats[index];
            return (
              <tr key={player.seat}>
                <th scope="row">
                  <SeatName player={player} />
                </th>
                {result && (
                  <td>
                    {result.winners.includes(player.seat) && <Icon of={crown} label={t("winner")} />}{" "}
                    <b>{result.scores[index]}</b>
                  </td>
                )}
                <td>{totals ? percent(totals.loss) : "…"}</td>
                <td>{totals ? <Swing of={totals.luck} /> : "…"}</td>
                {hasSkill && (
                  <td>
                    {totals?.skill} <small>{totals?.skill_error && `±${totals.skill_error}`}</small>
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
      {!result && <p class="hint">{t("unfinished")}</p>}
      <p class="hint">{t.rich("lossAndLuck")}</p>
      {hasSkill && <p class="hint">{t.rich("aboutSkill")}</p>}
      {marked.length > 0 && (
        <ul class="review-lessons">
          {marked.map(({ player, marks }) => (
            <li key={player.seat}>
              <SeatName player={player} />
              {MARKS.map((mark) => (
                <span key={mark} class="review-count" data-none={!marks[mark] || undefined}>
                  <MarkSign mark={mark} silent /> {t(`count.${mark}`, { count: marks[mark] ?? 0 })}
                </span>
              ))}
              <Button
                kind={player.seat === seating.seat ? "primary" : "plain"}
                glyph="undo"
                onClick={() => onTry(player.seat)}
              >
                {t("tryAgain")}
                <span class="sr-only">: {player.name}</span>
              </Button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
