import { href } from "../router";
import type { Named } from "../wire.gen";
import { t } from "./text";
import "./player.css";

/** A player's name, which leads to their page, opened at `game`. Give null for one who has been deleted. */
export function PlayerLink({ player, game }: { player: Named | null | undefined; game?: string }) {
  if (!player) return <i class="player-gone">{t("formerPlayer")}</i>;
  return (
    <a class="player-link" href={href("player", player.id, ...(game ? [game] : []))} translate={false}>
      <bdi>{player.name}</bdi>
    </a>
  );
}
