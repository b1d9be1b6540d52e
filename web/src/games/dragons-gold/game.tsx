import type { DragonsGoldEvent, GoldSecrets, GoldView } from "../../wire.gen";
import type { Game } from "../types";
import { Board } from "./board/Board";
import { guide } from "./manual/guide";
import { Rules } from "./manual/Rules";
import { Calculator } from "./score/Calculator";
import { cover } from "./score/cover";
import { scoreRows } from "./score/rows";
import { INITIAL, OptionsForm, summary, whyNotRated } from "./setup/Options";
import { lastRoundStart, tell } from "./tell";
import { describeMove, phrase } from "./words";

export default {
  Board,
  tell,
  lastRoundStart,
  describeMove,
  phrase,
  scoreRows: ({ sheets, options }) => scoreRows(sheets ?? [], options.scoring ?? "basic"),
  ending: { cover },
  Rules,
  guide,
  options: { initial: { ...INITIAL }, Form: OptionsForm, summary, whyNotRated },
  pages: { calculator: Calculator },
} satisfies Game<GoldView, DragonsGoldEvent, GoldSecrets>;
