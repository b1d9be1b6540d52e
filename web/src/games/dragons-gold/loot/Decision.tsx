import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import type { Tokens } from "../../../wire.gen";
import { Panel } from "../board/Panel";
import { Screen } from "../board/Screen";
import { useTable } from "../board/table";
import { t } from "../text";
import { describeMove } from "../words";
import "./decision.css";

export interface Option {
  move: string;
  face: ComponentChildren;
  /** What it would do to the viewer's screen. */
  change?: Tokens;
}

interface DecisionProps {
  title: string;
  hint: string;
  options: readonly Option[];
  children?: ComponentChildren;
}

/** One of several moves: select it, see what it would leave, then confirm. */
export function Decision({ title, hint, options, children }: DecisionProps) {
  const table = useTable();
  const [move, setMove] = useState<string | null>(null);
  useLayoutEffect(() => {
    if (table.suggestion && table.can(table.suggestion)) setMove(table.suggestion);
  }, [table.suggestion]);
  return (
    <>
      <Panel title={title} hint={hint}>
        {children}
        <ul class="gold-options" data-spot="options">
          {options.map((option) => (
            <li key={option.move}>
              <button
                type="button"
                class={classes("gold-option", table.suggestion === option.move && "gold-suggested")}
                data-move={option.move}
                aria-pressed={option.move === move}
                aria-disabled={!table.can(option.move)}
                onClick={() => table.can(option.move) && setMove(option.move)}
              >
                {option.face}
              </button>
            </li>
          ))}
        </ul>
        {table.isMyMove && (
          <Button
            kind="primary"
            class="gold-confirm"
            data-spot="confirm"
            whyNot={!move && t("whyNot.choose")}
            onClick={() => move && table.send(move)}
          >
            {move ? describeMove(move, table) : t("choose")}
          </Button>
        )}
      </Panel>
      <Screen change={options.find((option) => option.move === move)?.change} />
    </>
  );
}
