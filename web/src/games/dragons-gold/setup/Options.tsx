import basic from "icon:open-treasure-chest";
import { useRef } from "preact/hooks";
import { Choice } from "../../../ui/Choice";
import { Icon } from "../../../ui/Icon";
import type { GoldOptions } from "../../../wire.gen";
import type { OptionsProps } from "../../types";
import { SPELLS } from "../spells";
import { t } from "../text";
import { OwnDragons } from "./OwnDragons";
import "./setup.css";

const CHOICES = { scoring: ["basic", "advanced"], division: ["negotiate", "choose"], magic: ["off", "on"] } as const;
type Key = keyof typeof CHOICES;
const KEYS = Object.keys(CHOICES) as Key[];

/** The two games in the box. */
const GAMES = {
  basic: { icon: basic, options: { scoring: "basic", magic: "off" } },
  advanced: { icon: SPELLS.hand.icon, options: { scoring: "advanced", magic: "on" } },
} as const;
const GAME_NAMES = ["basic", "advanced"] as const;

export const INITIAL: GoldOptions = { ...GAMES.basic.options, division: "negotiate" };

const chosen = (options: GoldOptions, key: Key) => options[key] ?? CHOICES[key][0];

const gameOf = (options: GoldOptions) =>
  GAME_NAMES.find((name) =>
    Object.entries(GAMES[name].options).every(([key, value]) => chosen(options, key as Key) === value),
  );

export function summary(options: GoldOptions): string[] {
  const game = gameOf(options);
  const keys: Key[] = game ? ["division"] : KEYS;
  return [
    ...(game ? [t(`game.${game}`)] : []),
    ...keys.map((key) => t(`choice.${chosen(options, key)}.summary`)),
    ...(options.dragons ? [t("dragons.count", { count: options.dragons.length })] : []),
  ];
}

export const whyNotRated = ({ dragons }: GoldOptions) => (dragons ? t("dragons.notRated") : undefined);

export function OptionsForm({ options, onChange }: OptionsProps) {
  // The deck is checked by the server, whose answer may come after other options have changed.
  const latest = useRef({ options, isValid: true });
  latest.current.options = options;
  const change = (more: GoldOptions, isValid = latest.current.isValid) => {
    latest.current.isValid = isValid;
    onChange({ ...latest.current.options, ...more }, isValid);
  };
  return (
    <div class="gold-setup">
      <fieldset class="gold-games" aria-label={t("game")}>
        {GAME_NAMES.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={gameOf(options) === name}
            onClick={() => change(GAMES[name].options)}
          >
            <Icon of={GAMES[name].icon} />
            <b>{t(`game.${name}`)}</b>
            <small>{t(`game.${name}.hint`)}</small>
          </button>
        ))}
      </fieldset>
      <details class="more">
        <summary>{t("options")}</summary>
        <div class="stack">
          {KEYS.map((key) => (
            <Choice
              key={key}
              legend={t(`option.${key}`)}
              value={chosen(options, key)}
              options={CHOICES[key].map((value) => ({ value, label: t(`choice.${value}`) }))}
              hint={t(`choice.${chosen(options, key)}.hint`)}
              onChange={(value) => change({ [key]: value })}
            />
          ))}
        </div>
      </details>
      <OwnDragons
        lastUsed={(options as GoldOptions).dragons}
        onChange={(dragons, isValid) => change({ dragons }, isValid)}
      />
    </div>
  );
}
