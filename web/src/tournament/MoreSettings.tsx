import { useState } from "preact/hooks";
import { loadGame } from "../games/registry";
import type { Cover } from "../games/types";
import { duration } from "../i18n";
import { TimerChoice } from "../shell/SettingsForm";
import { t as shellText } from "../shell/text";
import { LEVELS, levelName } from "../table/players";
import { TurnClockChoice } from "../table/TurnClock";
import { Choice, Toggle } from "../ui/Choice";
import { Loaded } from "../ui/Loaded";
import { type Plan, paceOf } from "./plan";
import { t } from "./text";

const WAITS = { noShowSeconds: [60, 120, 300, 600], breakSeconds: [15, 60, 180, 600] };

interface Props {
  plan: Plan;
  cover: Cover;
  onChange: (part: Partial<Plan>) => void;
}

const GameOptions = ({ plan, cover, onChange }: Props) => (
  <Loaded key={plan.game} load={() => loadGame(plan.game)}>
    {({ options: game }) =>
      game && (
        <game.Form
          options={plan.options ?? game.initial}
          players={plan.tableSize ?? cover.players.usual}
          onChange={(options, isValid = true) => onChange({ options, hasBadOptions: !isValid })}
        />
      )
    }
  </Loaded>
);

function Clocks({ plan, cover, onChange }: Props) {
  const pace = paceOf(plan);
  // A tournament's tables have the clocks of rated ones, whether or not they are rated.
  const settings = { ...plan.clocks, pace, rated: true };
  const setClock = (part: Plan["clocks"]) => onChange({ clocks: { ...plan.clocks, ...part } });
  return (
    <>
      <Choice
        legend={shellText("pace")}
        value={pace}
        options={(["live", "slow"] as const).map((value) => ({ value, label: shellText(`pace.${value}`) }))}
        onChange={(pace) => onChange({ pace, clocks: {} })}
      />
      <TurnClockChoice settings={settings} onChange={setClock} />
      <TimerChoice cover={cover} settings={settings} onChange={setClock} />
      {pace === "live" &&
        (["noShowSeconds", "breakSeconds"] as const).map((name) => (
          <Choice
            key={name}
            legend={t(`new.${name}`)}
            value={plan[name]}
            options={WAITS[name].map((value) => ({ value, label: duration(value, "short") }))}
            onChange={(seconds) => onChange({ [name]: seconds })}
          />
        ))}
    </>
  );
}

/** What an organiser in a hurry can leave folded. */
export function MoreSettings(props: Props) {
  const { plan, cover, onChange } = props;
  const { min, max, usual } = cover.players;
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="more" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("new.more")}</summary>
      <div class="stack">
        {/* A game's form may bring in what this device has saved, which mustn't happen unseen. */}
        {isOpen && <GameOptions {...props} />}
        <Clocks {...props} />
        {min < max && (
          <Choice
            legend={t("new.tableSize")}
            value={plan.tableSize ?? usual}
            options={Array.from({ length: max - min + 1 }, (_, index) => ({ value: min + index, label: min + index }))}
            onChange={(tableSize) => onChange({ tableSize })}
          />
        )}
        <Choice
          legend={t("new.bots")}
          value={plan.bots}
          options={[null, ...LEVELS.filter((level) => level !== "random")].map((value) => ({
            value,
            label: value ? levelName(value) : t("new.bots.none"),
          }))}
          hint={t("new.bots.hint")}
          onChange={(bots) => onChange({ bots })}
        />
        <Toggle
          label={t("rated")}
          hint={t("rules.rated")}
          checked={plan.rated}
          onChange={(rated) => onChange({ rated })}
        />
      </div>
    </details>
  );
}
