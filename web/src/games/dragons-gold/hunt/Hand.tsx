import out from "icon:crossed-swords";
import resting from "icon:night-sleep";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { toast } from "../../../ui/notices";
import { Sheet } from "../../../ui/Sheet";
import { seatIndex } from "../../../ui/seats";
import type { Adventurer, GoldSeat } from "../../../wire.gen";
import { AdventurerCard, SpellCard, SpellText } from "../art/Cards";
import { Labelled } from "../art/Labelled";
import { Token } from "../art/Token";
import { whereIs } from "../board/Seats";
import { type Table, useTable } from "../board/table";
import { ADVENTURERS, ATTACK } from "../box";
import { ALL_SPELLS, type Spell } from "../spells";
import { t } from "../text";
import { adventurerName, namesOf, spellName, tokenName } from "../words";
import { routesOf, type Source } from "./aim";

const isSuggested = ({ suggestion, seat }: Table, source: Source) =>
  routesOf(suggestion ?? "", seat).some((route) => route.source === source);

export function Hand() {
  const table = useTable();
  const { view, seat, aim } = table;
  const [reading, setReading] = useState<Spell | null>(null);
  const party = seat && view.seats[seatIndex(seat)];
  if (!party || !view.own) return null;
  const { spells, sleeve } = view.own;
  return (
    <div class="gold-hand" data-seat={seat}>
      <fieldset aria-label={t("hand.adventurers")} data-spot="adventurers" data-anchor="party">
        {ADVENTURERS.map((adventurer) => (
          <OwnAdventurer key={adventurer} adventurer={adventurer} party={party} />
        ))}
      </fieldset>
      {spells.length > 0 && (
        <fieldset class="gold-spells" aria-label={t("hand.spells")}>
          {ALL_SPELLS.filter((spell) => spells.includes(spell)).map((spell) => {
            const copies = spells.filter((held) => held === spell).length;
            const isLive = aim.canStart(spell);
            return (
              <button
                key={spell}
                type="button"
                class={classes("gold-own", isLive && "gold-live", isSuggested(table, spell) && "gold-suggested")}
                data-spell={spell}
                data-raised={aim.source === spell || undefined}
                onClick={() => setReading(spell)}
              >
                <Labelled as={t(isLive ? "hand.spellLive" : "hand.spell", { spell: spellName(spell), copies })}>
                  <SpellCard spell={spell} />
                  {copies > 1 && <b class="gold-corner">×{copies}</b>}
                  {spell === "hand" && sleeve && (
                    <b class="gold-corner">
                      <Token kind={sleeve.token} />
                    </b>
                  )}
                </Labelled>
              </button>
            );
          })}
        </fieldset>
      )}
      {reading && spells.includes(reading) && <SpellSheet spell={reading} onClose={() => setReading(null)} />}
    </div>
  );
}

function OwnAdventurer({ adventurer, party }: { adventurer: Adventurer; party: GoldSeat }) {
  const table = useTable();
  const { view, aim, seat } = table;
  const where = whereIs(party, adventurer);
  const isLive = aim.canStart(adventurer);
  const isChosen = aim.source === adventurer;
  const bonus = view.turn === seat && where === "ready" ? view.attack_bonus : 0;
  const lair = view.lairs.find(({ attackers }) =>
    attackers.some((one) => one.seat === seat && one.adventurer === adventurer),
  );
  const values = { adventurer: adventurerName(adventurer), attack: ATTACK[adventurer] + bonus, lair: lair?.number };
  const choose = () => {
    if (!isLive) toast(t(`whyNot.${where}`, values));
    else if (isChosen) aim.cancel();
    else aim.start(adventurer);
  };
  return (
    <button
      type="button"
      class={classes("gold-own", isLive && "gold-live", isSuggested(table, adventurer) && "gold-suggested")}
      data-adventurer={adventurer}
      data-where={where}
      data-spot={adventurer}
      data-raised={isChosen || undefined}
      aria-pressed={isChosen}
      aria-disabled={!isLive}
      onClick={choose}
    >
      <Labelled as={t(`hand.${where}`, values)}>
        <AdventurerCard adventurer={adventurer} bonus={bonus} />
        {where !== "ready" && (
          <span class="gold-absent">
            <Icon of={where === "out" ? out : resting} />
            {lair ? t("lair", { lair: lair.number }) : t("hand.asleep")}
          </span>
        )}
      </Labelled>
    </button>
  );
}

function whyNotCast({ view, aim, isMyMove }: Table, spell: Spell): string | null {
  if (aim.canStart(spell)) return null;
  if (spell === "hand") return t(view.own?.sleeve ? "whyNot.sleeve" : "whyNot.pocket");
  if (spell !== "stone" && !(isMyMove && view.stage === "attack")) return t("whyNot.cast");
  const key = `spell.${spell}.whyNot`;
  return t.has(key) ? t(key) : t("whyNot.noEffect");
}

function SpellSheet({ spell, onClose }: { spell: Spell; onClose: () => void }) {
  const table = useTable();
  const whyNot = whyNotCast(table, spell);
  const sleeve = spell === "hand" && table.view.own?.sleeve;
  const start = () => {
    onClose();
    table.aim.start(spell);
  };
  const action = (
    <Button kind="primary" whyNot={whyNot} onClick={start}>
      {t(spell === "hand" ? "hand.pocket" : "hand.cast")}
    </Button>
  );
  return (
    <Sheet title={spellName(spell)} onClose={onClose} footer={table.play && spell !== "stone" && action}>
      <div class="gold-sheet">
        <SpellText spell={spell} />
        {sleeve && (
          <p>
            <Token kind={sleeve.token} /> {t("hand.sleeve", { token: tokenName(sleeve.token) })}{" "}
            {t("hand.sleeveUntil", { seats: namesOf(table, sleeve.waiting_for) })}
          </p>
        )}
        {table.play && whyNot && <p class="hint">{whyNot}</p>}
      </div>
    </Sheet>
  );
}
