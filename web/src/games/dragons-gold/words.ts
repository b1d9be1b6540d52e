// The game's things in the reader's words.
import { listOf } from "../../i18n";
import { nameOf, type Seat } from "../../ui/seats";
import type { Adventurer, Token, Tokens } from "../../wire.gen";
import type { Seating } from "../types";
import { isAdventurer } from "./box";
import { isSeat, readOffer, readPiles, readShares } from "./notation";
import { isSpell } from "./spells";
import { t } from "./text";
import { count, isToken, kindsIn } from "./tokens";

export const tokenName = (token: Token) => t(`token.${token}`);
export const adventurerName = (adventurer: Adventurer) => t(`adventurer.${adventurer}`);
export const spellName = (spell: string) => (isSpell(spell) ? t(`spell.${spell}`) : spell);

export const namesOf = ({ players }: Seating, seats: readonly Seat[]) =>
  listOf(seats.map((seat) => nameOf(players, seat)));

export function heapText(heap: Tokens): string {
  const parts = kindsIn(heap).map((kind) => t("heap.some", { count: count(heap, kind), token: tokenName(kind) }));
  return parts.join(t("heap.comma")) || t("heap.none");
}

export function sharesText(shares: Record<string, Tokens>, { players }: Seating): string {
  return players
    .flatMap(({ seat, name }) => (shares[seat] ? t("heap.share", { name, tokens: heapText(shares[seat]) }) : []))
    .join(t("heap.semicolon"));
}

export const pilesText = (piles: readonly Tokens[]) =>
  piles
    .map((pile, index) => t("heap.share", { name: t("pile", { pile: index + 1 }), tokens: heapText(pile) }))
    .join(t("heap.semicolon"));

export function phrase(code: string): string {
  const [name, token = ""] = code.split(":");
  const key = `phrase.${name}`;
  return t.has(key) ? t(key, { token: isToken(token) ? tokenName(token) : token }) : code;
}

export function describeMove(move: string, seating: Seating): string {
  const word = (text: string) => {
    if (isSeat(text)) return nameOf(seating.players, text);
    if (isAdventurer(text)) return adventurerName(text);
    return isToken(text) ? tokenName(text) : text;
  };
  const [verb = "", ...words] = move.split(" ");
  const [first = "", second = ""] = words;
  switch (verb) {
    case "propose":
      return t("move.propose", { shares: sharesText(readShares(move), seating) });
    case "divide":
      return t("move.divide", { piles: pilesText(readPiles(move)) });
    case "offer": {
      const { to, give, want } = readOffer(move);
      return t("move.offer", { to: to ? word(to) : t("market.everyone"), give: heapText(give), want: heapText(want) });
    }
    case "cast": {
      const targets = words.slice(1).map((text) => (Number(text) ? t("lair", { lair: text }) : word(text)));
      return t(second ? "move.castAt" : "move.cast", {
        spell: spellName(first),
        targets: targets.join(t("heap.comma")),
      });
    }
    default: {
      const key = `move.${verb}`;
      return t.has(key) ? t(key, { first: word(first), second: word(second) }) : move;
    }
  }
}
