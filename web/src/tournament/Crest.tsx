import acorn from "icon:acorn";
import anchor from "icon:anchor";
import axe from "icon:battle-axe";
import boar from "icon:boar";
import sword from "icon:broadsword";
import flame from "icon:flame";
import lily from "icon:fleur-de-lys";
import lion from "icon:lion";
import raven from "icon:raven";
import star from "icon:round-star";
import serpent from "icon:sea-dragon";
import tower from "icon:white-tower";
import wolf from "icon:wolf-head";

const SHIELD = "M2 2h36v20c0 11-8 18-18 22C10 40 2 33 2 22z";
const FIELDS = ["#b92d3c", "#2b62b8", "#1f7d52", "#7a3fb0", "#c2571a", "#157f8c", "#b0387a"];
/** The darker part of the field. */
const DIVISIONS = [
  "M20 2h18v20c0 11-8 18-18 22z",
  "M2 22h36c0 11-8 18-18 22C10 40 2 33 2 22z",
  "M20 2h18v20H20zM2 22h18v22C10 40 2 33 2 22z",
  "M2 2h36L20 44z",
  "M2 2h9v37c-5-4-9-10-9-17zM38 2h-9v37c5-4 9-10 9-17z",
];
const CHARGES = [acorn, anchor, axe, boar, sword, flame, lily, lion, raven, star, serpent, tower, wolf];

const hashOf = (id: string) => [...id].reduce((sum, sign) => (sum * 31 + sign.charCodeAt(0)) >>> 0, 7);

/** The lists' lengths share no factor, so every combination comes up. */
const pick = (choices: readonly string[], id: string) => choices[hashOf(id) % choices.length];

export const fieldOf = (player: string) => pick(FIELDS, player);

/** A coat of arms that follows from a player's id, and so is the same on every screen. A bot's is blank. */
export function Crest({ of: player }: { of: string | null }) {
  return (
    <svg class="crest" viewBox="0 0 40 46" aria-hidden="true">
      <path d={SHIELD} fill={player ? fieldOf(player) : "#4f4a45"} />
      {player && <path d={pick(DIVISIONS, player)} fill="#0004" />}
      {player && <path d={pick(CHARGES, player)} fill="#fff3d6" transform="translate(7.5 8) scale(.049)" />}
      <path d={SHIELD} class="crest-rim" />
    </svg>
  );
}
