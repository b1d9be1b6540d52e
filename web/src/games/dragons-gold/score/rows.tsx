import type { ScoreSheet } from "../../../wire.gen";
import type { ScoreRow } from "../../types";
import { Counted, Token } from "../art/Token";
import { type Scoring, SET_POINTS } from "../box";
import { t } from "../text";
import { count, GEMS, isGem, KINDS } from "../tokens";
import { tokenName } from "../words";
import "./score.css";

/** Where each point came from, and the tokens that earned it or fell short. */
export function scoreRows(sheets: readonly ScoreSheet[], scoring: Scoring): ScoreRow[] {
  const isBarred = ({ screen }: ScoreSheet) => scoring === "advanced" && count(screen, "black") > 0;
  const rows: ScoreRow[] = KINDS.map((kind) => ({
    label: (
      <span class="gold-score-label">
        <Token kind={kind} /> <span>{isGem(kind) ? t("score.most", { token: tokenName(kind) }) : tokenName(kind)}</span>
      </span>
    ),
    points: sheets.map(({ points }) => points[kind] ?? 0),
    details: sheets.map((sheet) => {
      const held = count(sheet.screen, kind);
      return (
        held > 0 && (
          <span class="gold-score-held" role="img" aria-label={t("heap.some", { count: held, token: tokenName(kind) })}>
            <Counted kind={kind} number={`×${held}`} />
            {isGem(kind) && isBarred(sheet) && <Token kind="black" />}
          </span>
        )
      );
    }),
  }));
  if (scoring === "basic") return rows;
  const sets = {
    label: (
      <span class="gold-score-label">
        <span class="gold-set">
          {GEMS.map((gem) => (
            <Token key={gem} kind={gem} />
          ))}
        </span>
        <span>{t("score.sets")}</span>
      </span>
    ),
    points: sheets.map((sheet) => sheet.sets),
    details: sheets.map((sheet) => sheet.sets > 0 && `×${sheet.sets / SET_POINTS}`),
  };
  return [...rows, sets];
}
