import scroll from "icon:scroll-unfurled";
import { href } from "../router";
import { LinkButton } from "../ui/Button";
import type { SeatInfo } from "../wire.gen";
import { t } from "./text";

/** To where the seat's player can be looked up, challenged or blocked. A guest or a bot has no page. */
export function PlayerPageButton({ seat: { player }, game }: { seat: SeatInfo; game: string }) {
  return player ? (
    <LinkButton icon={scroll} href={href("player", player, game)}>
      {t("playerPage")}
    </LinkButton>
  ) : null;
}
