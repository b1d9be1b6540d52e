import { sentences } from "../../../review/reasons";
import type { Fact, Leaves, Readies, Takes } from "../../../wire.gen";
import { t as named } from "../text";
import { t } from "./text";

export function prize({ points, source, great_dragon: dragon }: Takes | Leaves | Readies): string {
  const heap = source ? t("prize.space", { points, kind: named(`pile.${source}`) }) : t("prize.dock", { points });
  return dragon ? t("prize.dragon", { prize: heap }) : heap;
}

function sentence(fact: Fact): string {
  switch (fact.type) {
    case "takes":
      return t("takes", { prize: prize(fact) });
    case "wastes":
      return t("wastes", { kind: named(`pile.${fact.hunter}`) });
    case "leaves": {
      const { needed, unseen, hunter } = fact;
      return t("leaves", {
        prize: prize(fact),
        unseen,
        some: named(`some.${hunter}`, { count: needed }),
      });
    }
    case "readies":
      return t("readies", { prize: prize(fact), kind: named(`pile.${fact.hunter}`) });
    case "ends":
      return t(fact.lead > 0 ? "ends.ahead" : fact.lead < 0 ? "ends.behind" : "ends.level", {
        points: Math.abs(fact.lead),
      });
    case "draws":
      return t("draws", { count: fact.count });
    default:
      return "";
  }
}

export const explain = (facts: readonly Fact[]) => sentences(facts.map(sentence));
