import type { HeartView } from "../../wire.gen";
import type { Guide, GuideStep } from "../types";
import { t } from "./text";

const LEARNER = `
  chest2 huntress1 huntress1 huntress2 sorceress2 ship dwarf2 dwarf3 knight1 fire3 knight2 chest1 ship ship chest3
  huntress1 knight1 chest2 troll3 dwarf1 huntress2 sorceress1 petrified2 knight1 dwarf1 fire2 sorceress2 dwarf1
  ship ship petrified2 knight1 troll1 petrified2 dwarf2 chest1 dwarf1 chest3 fire3 dwarf1 petrified2 troll2
  petrified2 dwarf1 dwarf2 fire4 sorceress1 chest4 ship huntress1`;
const RIVAL = `
  fire3 petrified2 ship ship dwarf1 dwarf1 troll3 fire2 dwarf2 ship chest3 chest4 knight2 sorceress1 sorceress1
  fire4 ship knight1 huntress2 dwarf1 sorceress2 petrified2 dwarf2 huntress1 dwarf1 troll1 knight1 chest1 chest1
  fire3 knight1 huntress2 petrified2 huntress1 dwarf2 dwarf1 ship dwarf1 troll2 knight1 dwarf3 chest2 huntress1
  petrified2 petrified2 huntress1 sorceress2 ship chest3 chest2`;

const RECORD = `game: dragonheart
format: 1
seat A: Learner
seat B: Rival
deck A:${LEARNER.replaceAll("\n", "")}
deck B:${RIVAL.replaceAll("\n", "")}
`;

type Step = GuideStep<HeartView>;
type Topic = Parameters<typeof t>[0] extends infer Key ? (Key extends `guide.${infer Topic}` ? Topic : never) : never;

const explain = (topic: Topic, ...spots: string[]): Step => ({ text: () => t.rich(`guide.${topic}`), spots });
const ask = (move: string, step: Step): Step => ({ ...step, expects: (made) => made === move });
const after = (move: string, step: Step): Step => ({ ...step, moves: [["B", move]] });

export const guide: Guide<HeartView> = {
  record: RECORD,
  seat: "A",
  rivals: () => [t("rival")],
  steps: [
    explain("goal", "score-near", "score-far"),
    ask("play chest2", explain("chest", "hand-chest", "chest")),
    after("play fire3", explain("fire", "fire", "chest")),
    ask("play huntress1 huntress1 huntress2", explain("huntress", "hand-huntress", "huntress")),
    explain("dock", "dock"),
    ask(
      "play sorceress2 take petrified",
      after("play petrified2", explain("sorceress", "hand-sorceress", "petrified")),
    ),
    explain("dragon", "dragon", "hand"),
    ask("play ship", after("play ship ship", explain("ship", "hand-ship", "ship", "dock"))),
    ask("play dwarf2 dwarf3", after("play dwarf1 dwarf1", explain("dwarf", "hand-dwarf", "dwarf"))),
    ask("play knight1 knight2 take troll", after("play troll3", explain("knight", "hand-knight", "knight", "troll"))),
    explain("end", "sailings", "deck-near", "deck-far"),
    explain("done"),
  ],
};
