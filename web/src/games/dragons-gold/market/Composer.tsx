import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { toast } from "../../../ui/notices";
import type { Token as Kind, Tokens } from "../../../wire.gen";
import { Labelled } from "../art/Labelled";
import { Pile, Token } from "../art/Token";
import { type Table, useTable } from "../board/table";
import { BAG } from "../box";
import { isSeat, type Terms, writeOffer } from "../notation";
import { t } from "../text";
import { count, KINDS, minus, plus } from "../tokens";
import { heapText, tokenName } from "../words";
import { faultOf, NO_TERMS } from "./terms";

const SIDES = ["give", "want"] as const;
type Side = (typeof SIDES)[number];

interface ComposerProps {
  terms: Terms;
  screen: Tokens;
  onChange: (terms: Terms) => void;
  /** More buttons for the last row. */
  children: ComponentChildren;
}

function whyNotOffer({ view, seat }: Table, terms: Terms, screen: Tokens): string | null {
  const standing = view.market?.offers.filter(({ author }) => author === seat) ?? [];
  const fault = faultOf(terms, screen, standing.length);
  return fault && t(`whyNot.${fault}`, { tokens: heapText(terms.give) });
}

/** Both sides of an offer. A phone has room for the tokens of one side at a time. */
export function Composer({ terms, screen, onChange, children }: ComposerProps) {
  const table = useTable();
  const [open, setOpen] = useState<Side>("give");
  const limits = { give: screen, want: minus(BAG, screen) };
  const whyNotAdd = (side: Side, kind: Kind) => {
    if (count(terms[side === "give" ? "want" : "give"], kind) > 0) return t("whyNot.alike");
    const isLeft = count(terms[side], kind) < count(limits[side], kind);
    return isLeft ? null : t(`whyNot.${side}More`, { token: tokenName(kind) });
  };
  const add = (side: Side, kind: Kind) => {
    const whyNot = whyNotAdd(side, kind);
    if (whyNot) toast(whyNot);
    else onChange({ ...terms, [side]: plus(terms[side], { [kind]: 1 }) });
  };
  const offer = async () => {
    if (!(await table.send(writeOffer(terms)))) return;
    onChange({ ...NO_TERMS, to: terms.to });
    setOpen("give");
  };
  return (
    <fieldset class="gold-composer" aria-label={t("market.compose")}>
      {SIDES.map((side) => {
        const title = t(side === "give" ? "market.give" : "market.get");
        return (
          <div key={side} class="gold-side" data-side={side} data-open={side === open || undefined}>
            <button type="button" class="gold-side-tab" aria-pressed={side === open} onClick={() => setOpen(side)}>
              <b>{title}</b>
              <Pile tokens={terms[side]} />
            </button>
            <fieldset class="gold-palette" aria-label={title}>
              {KINDS.map((kind) => (
                <button
                  key={kind}
                  type="button"
                  data-kind={kind}
                  aria-disabled={!!whyNotAdd(side, kind)}
                  onClick={() => add(side, kind)}
                >
                  <Labelled as={t(`market.${side}One`, { token: tokenName(kind), count: count(terms[side], kind) })}>
                    <Token kind={kind} />
                    {count(terms[side], kind) > 0 && <b>{count(terms[side], kind)}</b>}
                  </Labelled>
                </button>
              ))}
              <Button
                kind="quiet"
                glyph="undo"
                label={t("market.clear")}
                onClick={() => onChange({ ...terms, [side]: {} })}
              />
            </fieldset>
          </div>
        );
      })}
      <div class="gold-send">
        <select
          class="input"
          aria-label={t("market.whom")}
          value={terms.to ?? "all"}
          onChange={({ currentTarget: { value } }) => onChange({ ...terms, to: isSeat(value) ? value : null })}
        >
          <option value="all">{t("market.to", { name: t("market.everyone") })}</option>
          {table.players.map(
            ({ seat, name }) =>
              seat !== table.seat && (
                <option key={seat} value={seat}>
                  {t("market.to", { name })}
                </option>
              ),
          )}
        </select>
        <Button kind="primary" whyNot={whyNotOffer(table, terms, screen)} onClick={offer}>
          {t("market.offer")}
        </Button>
        {children}
      </div>
    </fieldset>
  );
}
