import golem from "icon:golem-head";
import { COVERS } from "../games/registry";
import { language } from "../i18n";
import { Choice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import type { Named, WinRecord } from "../wire.gen";
import { t } from "./text";

const COLOURS = 6;

export const gamesIn = ({ wins = 0, draws = 0, losses = 0 }: WinRecord = {}) => wins + draws + losses;

/** With the year only if it isn't this one. */
export function dayOf(seconds: number): string {
  const date = new Date(seconds * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(language.value, { year, month: "short", day: "numeric" });
}

/** A player's initial, in a colour that stays with them. Without a player, a bot's head. */
export function Medallion({ player }: { player?: Named }) {
  if (!player) {
    return (
      <span class="medallion medallion-bot">
        <Icon of={golem} />
      </span>
    );
  }
  const colour = [...player.id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % COLOURS;
  const [initial = ""] = player.name.match(/[\p{L}\p{N}\p{Extended_Pictographic}]/u) ?? [];
  return (
    <span class="medallion" style={{ "--seat": `var(--colour-${colour})` }} aria-hidden="true" translate={false}>
      {initial.toUpperCase()}
    </span>
  );
}

export function RecordBar({ record: { wins = 0, draws = 0, losses = 0 } }: { record: WinRecord }) {
  return (
    <span class="record">
      <span>{t("record", { wins, draws, losses })}</span>
      <span class="record-bar" aria-hidden="true">
        {Object.entries({ win: wins, draw: draws, loss: losses }).map(
          ([verdict, count]) => count > 0 && <span key={verdict} data-verdict={verdict} style={{ flex: count }} />,
        )}
      </span>
    </span>
  );
}

export function GameChoice({ game, onChange }: { game: string; onChange: (game: string) => void }) {
  const options = [...COVERS].map(([value, cover]) => ({ value, label: cover.title() }));
  return (
    <div class="game-choice">
      <Choice legend={t("game")} value={game} options={options} onChange={onChange} />
    </div>
  );
}
