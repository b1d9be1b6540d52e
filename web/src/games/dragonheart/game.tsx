import wyvern from "icon:wyvern";
import { Icon } from "../../ui/Icon";
import { SEATS } from "../../ui/seats";
import type { DragonheartEvent, HeartSecrets, HeartView } from "../../wire.gen";
import type { Game, ScoreRow } from "../types";
import { Board } from "./Board";
import { KindMark } from "./CardFace";
import { GREAT_DRAGON_POINTS, SCORING_KINDS } from "./cards";
import { guide } from "./guide";
import { Rules } from "./Rules";
import { t } from "./text";
import { describeMove, startOfTurns, tell } from "./words";
import "./reference.css";

function scoreRows({ seats, great_dragon }: HeartView): ScoreRow[] {
  const cards = SCORING_KINDS.map((kind) => ({
    label: (
      <>
        <KindMark kind={kind} /> {t(`kind.${kind}`)}
      </>
    ),
    points: seats.map(({ taken }) => taken[kind] ?? 0),
  }));
  const dragon = {
    label: (
      <>
        <span class="heart-mark" data-kind="dragon">
          <Icon of={wyvern} />
        </span>{" "}
        {t("kind.dragon")}
      </>
    ),
    points: seats.map((_, index) => (SEATS[index] === great_dragon ? GREAT_DRAGON_POINTS : 0)),
  };
  return [...cards, dragon];
}

export default {
  Board,
  tell,
  lastRoundStart: (events) => startOfTurns(events, 2),
  describeMove,
  scoreRows,
  verdict: ({ seats: [a, b], great_dragon }) => (a?.score === b?.score && great_dragon ? t("tieBreak") : null),
  Rules,
  guide,
} satisfies Game<HeartView, DragonheartEvent, HeartSecrets>;
