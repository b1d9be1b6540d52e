import crown from "icon:crown";
import { classes } from "../../../ui/classes";
import { Glyph, Icon } from "../../../ui/Icon";
import type { Token as Kind, Tokens } from "../../../wire.gen";
import { Labelled } from "../art/Labelled";
import { Token } from "../art/Token";
import { t } from "../text";
import { count, isGem, KINDS, kindsIn, plus } from "../tokens";
import { heapText } from "../words";
import { knownScreen, type Table, useTable } from "./table";
import "./screen.css";

/** Whether the viewer would have more of a gem than any rival is known to. False without memory aids. */
function leads(table: Table, gem: Kind, held: number): boolean {
  return table.players.every(({ seat }) => {
    const known = knownScreen(table, seat);
    return seat === table.seat || (known && count(known.tokens, gem) < held);
  });
}

/** The viewer's own treasure, as it would stand after `change`. `title` says where that would come from. */
export function Screen({ change = {}, title }: { change?: Tokens; title?: string }) {
  const table = useTable();
  const { view, seat } = table;
  if (!view.own || !seat) return null;
  const held = plus(view.own.screen, change);
  const isPreview = kindsIn(change).length > 0;
  return (
    <button
      type="button"
      class="gold-screen"
      data-seat={seat}
      data-anchor={seat}
      data-spot="screen"
      onClick={table.showTreasure}
    >
      <Labelled as={t(isPreview ? "screen.wouldHold" : "screen.holds", { tokens: heapText(held) })}>
        <span class="gold-screen-title">{title ?? t(isPreview ? "screen.after" : "screen")}</span>
        {KINDS.map((kind) => {
          const [number, difference] = [count(held, kind), count(change, kind)];
          return (
            <span
              key={kind}
              class={classes("gold-held", number === 0 && "gold-held-none")}
              data-change={Math.sign(difference)}
            >
              <Token kind={kind} />
              <b>{number}</b>
              {difference !== 0 && <small>{difference > 0 ? `+${difference}` : `−${-difference}`}</small>}
              {isGem(kind) && leads(table, kind, number) && <Icon of={crown} />}
            </span>
          );
        })}
        <Glyph name="help" />
      </Labelled>
    </button>
  );
}
