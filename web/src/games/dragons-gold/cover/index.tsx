import diamond from "icon:cut-diamond";
import emerald from "icon:emerald";
import rupee from "icon:rupee";
import dragon from "icon:spiked-dragon-head";
import twoCoins from "icon:two-coins";
import { Icon } from "../../../ui/Icon";
import type { Cover } from "../../types";
import { t } from "./text";
import "./cover.css";

const HOARD = [twoCoins, twoCoins, emerald, diamond, rupee, twoCoins];

function Art() {
  return (
    <div class="gold-cover" aria-hidden="true">
      <Icon of={dragon} class="gold-cover-dragon" />
      <div class="gold-cover-hoard">
        {HOARD.map((treasure, index) => (
          <Icon key={index} of={treasure} />
        ))}
      </div>
    </div>
  );
}

export default {
  order: 1,
  players: { min: 3, max: 6, usual: 4 },
  timer: {
    title: () => t("timer"),
    summary: (time) => t("timer.summary", { time }),
    changed: (time) => t("timer.changed", { time }),
  },
  icon: dragon,
  designer: "Bruno Faidutti",
  houseParts: () => t("houseParts"),
  minutes: 40,
  title: () => t("title"),
  blurb: () => t("blurb"),
  Art,
  pages: { calculator: () => t("calculator") },
} satisfies Cover;
