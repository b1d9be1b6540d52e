import magnifier from "icon:magnifying-glass";
import { t as accountText } from "../account/text";
import { listOf } from "../i18n";
import { playerPath } from "../net/http";
import { href } from "../router";
import { levelName, shownName } from "../table/players";
import { RatingShift } from "../table/ratings/figures";
import { Icon } from "../ui/Icon";
import { seatIndex } from "../ui/seats";
import type { Opponent, PlayedGame, PlayedGames } from "../wire.gen";
import { Pages } from "./Pages";
import { dayOf } from "./parts";
import { t } from "./text";

const PAGE = 15;

/** People first, and each level of bot once. */
function namesOf(opponents: readonly Opponent[]): string {
  const people = opponents.flatMap(({ player, name, level }) =>
    level ? [] : (player?.name ?? (name ? shownName({ name }) : accountText("formerPlayer"))),
  );
  const levels = opponents.flatMap(({ level }) => level ?? []);
  const bots = [...new Set(levels)].map((level) =>
    t("bots", { level: levelName(level), count: levels.filter((each) => each === level).length }),
  );
  return listOf([...people, ...bots]);
}

function kindOf({ origin, counts, tournament, rating }: PlayedGame): string {
  return t(`kind.${origin ? "practice" : !counts ? "void" : tournament ? "tournament" : rating ? "rated" : "casual"}`);
}

function scoreOf({ result: { scores }, seat, left, opponents }: PlayedGame): string {
  const [own = 0, [rival, ...others]] = [scores[seatIndex(seat)], opponents];
  if (left) return t("left");
  if (!rival || others.length > 0) return t("points", { count: own });
  return rival.left ? t("rivalLeft") : `${own}–${scores[seatIndex(rival.seat)]}`;
}

function Line({ played }: { played: PlayedGame }) {
  const { id, kept, verdict, place, opponents, rating, ended } = played;
  const seats = opponents.length + 1;
  const isVoid = !played.counts && !played.origin;
  const isPlaced = seats > 2 && verdict === "loss" && !played.left;
  const content = (
    <>
      <b class="played-verdict" data-verdict={isVoid || (isPlaced && place < seats) ? "draw" : verdict}>
        {isVoid ? "–" : isPlaced ? t("place", { place, seats }) : t(`verdict.${verdict}`)}
      </b>
      <span class="played-about">
        <b class="two-lines" translate={false}>
          {namesOf(opponents)}
        </b>
        <small>
          {scoreOf(played)} · {kindOf(played)} · <time>{dayOf(ended)}</time>
          {!kept && ` · ${t("notKept")}`}
        </small>
      </span>
      {rating && <RatingShift {...rating} />}
    </>
  );
  return kept ? (
    <a class="played" href={href("review", id)} title={t("review")}>
      {content}
      <Icon of={magnifier} label={t("review")} />
    </a>
  ) : (
    <div class="played">{content}</div>
  );
}

export function Games({ id, game, isOwn }: { id: string; game: string; isOwn: boolean }) {
  return (
    <section class="panel profile-list" aria-label={t("games")}>
      <h2>{t("games")}</h2>
      <Pages<PlayedGames> path={`${playerPath(id, "games")}?game=${game}&limit=${PAGE}`} moreLabel={t("games.more")}>
        {(pages) =>
          pages[0].games.length === 0 ? (
            <p class="hint">{t(isOwn ? "games.none.own" : "games.none")}</p>
          ) : (
            <ol class="lines">
              {pages
                .flatMap((page) => page.games)
                .map((played) => (
                  <li key={played.id}>
                    <Line played={played} />
                  </li>
                ))}
            </ol>
          )
        }
      </Pages>
    </section>
  );
}
