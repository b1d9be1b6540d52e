import { href } from "../router";
import { t } from "./text";
import "./player.css";

/** A player's name, which leads to their page. Give null for one who has been deleted. */
export function PlayerLink({ player }: { player: { id: string; name: string } | null | undefined }) {
  if (!player) return <i class="player-gone">{t("formerPlayer")}</i>;
  return (
    <a class="player-link" href={href("player", player.id)} translate={false}>
      <bdi>{player.name}</bdi>
    </a>
  );
}
