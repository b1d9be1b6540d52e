import { PlayerLink } from "../account/PlayerLink";
import { LEVELS, levelName } from "../table/players";
import type { Opponents } from "../wire.gen";
import { Pages, playerPath } from "./asking";
import { Medallion, RecordBar } from "./parts";
import { t } from "./text";

const PAGE = 6;

function Lines({ pages }: { pages: readonly [Opponents, ...Opponents[]] }) {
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
            <PlayerLink player={player} />
          </span>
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

export function OpponentList({ id, game }: { id: string; game: string }) {
  return (
    <section class="panel profile-list" aria-label={t("opponents")}>
      <h2>{t("opponents")}</h2>
      <Pages<Opponents> path={`${playerPath(id, "opponents", game)}?limit=${PAGE}`} moreLabel={t("opponents.more")}>
        {(pages) => <Lines pages={pages} />}
      </Pages>
    </section>
  );
}
