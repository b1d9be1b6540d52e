import heart from "icon:mineral-heart";
import wyvern from "icon:wyvern";
import type { Cover } from "../../types";
import { CardFace } from "../CardFace";
import { t } from "./text";
import "./cover.css";
import { Icon } from "../../../ui/Icon";

function Art() {
  return (
    <div class="heart-cover" aria-hidden="true">
      <Icon of={wyvern} />
      {(["knight2", "sorceress2", "fire4", "chest3"] as const).map((card) => (
        <CardFace key={card} card={card} />
      ))}
    </div>
  );
}

export default {
  order: 2,
  players: { min: 2, max: 2, usual: 2 },
  icon: heart,
  designer: "Rüdiger Dorn",
  minutes: 15,
  title: () => t("title"),
  blurb: () => t("blurb"),
  Art,
} satisfies Cover;
