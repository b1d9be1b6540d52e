import swords from "icon:crossed-swords";
import { href } from "../router";
import { Entry } from "../ui/entries";
import type { Waiting } from "../wire.gen";
import { t } from "./text";
import "./finding.css";

export function PlayNowLink({ waiting }: { waiting: readonly Waiting[] }) {
  const count = new Set(waiting.flatMap(({ people }) => people.map(({ name }) => name))).size;
  const about = count > 0 ? t("playNow.waiting", { count }) : t("playNow.hint");
  return <Entry class="play-now" icon={swords} title={t("playNow")} about={about} href={href("play")} />;
}
