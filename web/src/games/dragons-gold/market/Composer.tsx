import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { toast } from "../../../ui/notices";
import type { Seat } from "../../../ui/seats";
import type { Token as Kind, Tokens } from "../../../wire.gen";
import { Labelled } from "../art/Labelled";
import { Pile, Token } from "../art/Token";
import { type Table, useTable } from "../board/table";
import { BAG, MOST_OFFERS } from "../box";
import { t } from "../text";
import { count, covers, KINDS, minus, plus, size, writeHeap } from "../tokens";
import { heapText, isSeat, tokenName } from "../words";

export interface SettingsSummary {
  to: Seat | null;
  give: Tokens;
  want: Tokens;
}

export const NO_TERMS: SettingsSummary = { to: null, give: {}, want: {} };

const SIDES = ["give", "want"] as const;
type Side = (typeof SIDES)[number];

interface ComposerProps {
  terms: SettingsSummary;
  screen: Tokens;
  onChange: (terms: SettingsSummary) => void;
  /** More buttons for the last row. */
  children: ComponentChildren;
}

function whyNotOffer({ view, seat }: Table, { give, want }: SettingsSummary, screen: Tokens): string | null {
  if (size(give) === 0 || size(want) === 0) return t("whyNot.oneSided");
  if (!covers(screen, give)) return t("whyNot.lack", { tokens: heapText(give) });
  const standing = view.market?.offers.filter(({ author }) => author === seat) ?? [];
  return standing.length >= MOST_OFFERS ? t("whyNot.tooMany") : null;
}

/** Both sides of an offer. A phone has room for the tokens of one side at a time. */
export function Composer({ terms, screen, onChange, children }: ComposerProps) {
  const table = useTable();
  const [open, setOpen] = useState<Side>("give");
  const limits = { give: screen, want: minus(BAG, screen) };
  const canAdd = (side: Side, kind: Kind) => count(terms[side], kind) < count(limits[side], kind);
  const add = (side: Side, kind: Kind) => {
    if (canAdd(side, kind)) onChange({ ...terms, [side]: plus(terms[side], { [kind]: 1 }) });
    else toast(t(`whyNot.${side}More`, { token: tokenName(kind) }));
  };
  const offer = async () => {
    const { to, give, want } = terms;
    if (!(await table.send(`offer ${to ?? "all"} give ${writeHeap(give)} want ${writeHeap(want)}`))) return;
    onChange({ ...NO_TERMS, to });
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
                  aria-disabled={!canAdd(side, kind)}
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
