import swords from "icon:crossed-swords";
import { PlayerLink } from "../account/PlayerLink";
import { playerPath } from "../net/http";
import { href } from "../router";
import { LEVELS, levelName } from "../table/players";
import { LinkButton } from "../ui/Button";
import type { Opponents } from "../wire.gen";
import { Pages } from "./Pages";
import { Medallion, RecordBar } from "./parts";
import { t } from "./text";

const PAGE = 6;

function Lines({ pages, game, isOwn }: { pages: readonly [Opponents, ...Opponents[]]; game: string; isOwn: boolean }) {
  const [{ bots }] = pages;
  // A game that ends between two pages can move someone onto both.
  const people = new Map(pages.flatMap((page) => page.players).map((each) => [each.player.id, each]));
  const levels = LEVELS.flatMap((level) => (bots[level] ? { level, record: bots[level] } : []));
  if (people.size + levels.length === 0) return <p class="hint">{t("opponents.none")}</p>;
  return (
    <ul class="lines">
      {[...people.values()].map(({ player, record }) => (
        <li key={player.id} class="opponent">
          <Medallion player={player} />
          <span class="line-name">
            <PlayerLink player={player} game={game} />
          </span>
          {isOwn && (
            <LinkButton
              kind="quiet"
              icon={swords}
              label={t("challenge.named", { name: player.name })}
              href={href("challenge", player.id, game)}
            />
          )}
          <RecordBar record={record} />
        </li>
      ))}
      {levels.map(({ level, record }) => (
        <li key={level} class="opponent">
          <Medallion />
          <span class="line-name">{t("bot", { level: levelName(level) })}</span>
          <RecordBar record={record} />
        </li>
      ))}
    </ul>
  );
}

export function OpponentList({ id, game, isOwn }: { id: string; game: string; isOwn: boolean }) {
  return (
    <section class="panel profile-list" aria-label={t("opponents")}>
      <h2>{t("opponents")}</h2>
      <Pages<Opponents> path={`${playerPath(id, "opponents", game)}?limit=${PAGE}`} moreLabel={t("opponents.more")}>
        {(pages) => <Lines pages={pages} game={game} isOwn={isOwn} />}
      </Pages>
    </section>
  );
}
