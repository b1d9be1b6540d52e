import { sentences } from "../../../review/reasons";
import { nameOf } from "../../../ui/seats";
import type { Fact, Gains, Token } from "../../../wire.gen";
import type { Seating } from "../../types";
import { adventurerName, spellName, tokenName } from "../words";
import { t } from "./text";

const aboutGem = (gem?: Token | null) => !!gem && t("fact.gem", { gem: tokenName(gem) });

function gain({ points, lair, slays, is_alone: isAlone }: Gains): string {
  if (!lair) return t("fact.takes", { points });
  return t(isAlone ? "fact.slaysAlone" : slays ? "fact.slays" : "fact.claims", { points });
}

function sentence(fact: Fact, { players }: Seating): string {
  const name = "seat" in fact ? nameOf(players, fact.seat) : "";
  switch (fact.type) {
    case "gains":
      return sentences([gain(fact), aboutGem(fact.gem)]);
    case "costs":
      return sentences([t("fact.costs", { points: fact.points }), aboutGem(fact.gem)]);
    case "helps":
    case "hurts":
      return t(`fact.${fact.type}${fact.is_leader ? ".leader" : ""}`, { name, points: fact.points });
    case "robs":
    case "risks":
      return t(`fact.${fact.type}${fact.chooses ? ".chooses" : ""}`, { name });
    case "sets_up":
      return t("fact.setsUp", { name, lair: fact.lair, points: fact.points });
    case "overkill":
      return t("fact.overkill");
    case "keeps":
      return t("fact.keeps", { adventurer: adventurerName(fact.adventurer) });
    case "spends":
      return t("fact.spends", { spell: spellName(fact.spell) });
    default:
      return "";
  }
}

export const explain = (facts: readonly Fact[], seating: Seating) =>
  sentences(facts.map((fact) => sentence(fact, seating)));

export const tellsAgainst = ({ type }: Fact) => !["gains", "hurts", "robs", "keeps"].includes(type);
