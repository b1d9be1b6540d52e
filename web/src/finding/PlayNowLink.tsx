import swords from "icon:crossed-swords";
import { href } from "../router";
import { Glyph, Icon } from "../ui/Icon";
import { t } from "./text";
import "./finding.css";

export function PlayNowLink() {
  return (
    <a class="offer play-now" href={href("play")}>
      <Icon of={swords} class="offer-icon" />
      <span class="offer-about">
        <b>{t("playNow")}</b>
        <small>{t("playNow.hint")}</small>
      </span>
      <Glyph name="next" />
    </a>
  );
}
