import fire from "icon:fire";
import fox from "icon:fox-head";
import hourglass from "icon:hourglass";
import fist from "icon:mailed-fist";
import present from "icon:present";
import scales from "icon:scales";
import { Icon } from "../../../ui/Icon";
import type { GameProfile, TraitsProps } from "../../types";
import { bargainerOf } from "./bargainer";
import { t } from "./text";
import "./bargainer.css";

const ICONS = { unknown: hourglass, fair: scales, shrewd: fox, generous: present, hardliner: fist, firebrand: fire };

function Share({ name, part, said }: { name: string; part: number; said?: string }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd style={{ "--part": `${100 * part}%` }}>{said ?? `${Math.round(100 * part)}%`}</dd>
    </div>
  );
}

function Traits({ traits, games }: TraitsProps) {
  const { kind, loots, won, attack, negotiations, deals, burnt } = bargainerOf(traits);
  return (
    <section class="panel bargainer" aria-label={t("title")}>
      <h2>{t("title")}</h2>
      <div class="bargainer-kind">
        <Icon of={ICONS[kind]} />
        <div>
          <h3>{t(kind)}</h3>
          <p>{t(`${kind}.about`)}</p>
        </div>
      </div>
      <dl>
        {loots > 0 && <Share name={t("won")} part={won} />}
        {loots > 0 && <Share name={t("attack")} part={attack} />}
        {negotiations > 0 && (
          <Share name={t("deals")} part={deals / negotiations} said={t("dealsOf", { deals, negotiations })} />
        )}
      </dl>
      <p class="hint">{t("burnt", { burnt, games })}</p>
    </section>
  );
}

export default { Traits } satisfies GameProfile;
