import { href } from "../router";
import type { Named } from "../wire.gen";
import "./player.css";

/** A player's name, which leads to their page, opened at `game`. */
export function PlayerLink({ player, game }: { player: Named; game?: string }) {
  return (
    <a class="player-link" href={href("player", player.id, ...(game ? [game] : []))} translate={false}>
      <bdi>{player.name}</bdi>
    </a>
  );
}
