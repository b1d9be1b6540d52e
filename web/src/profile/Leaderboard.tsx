import { PlayerLink } from "../account/PlayerLink";
import { COVERS } from "../games/registry";
import { Answered, useAnswer } from "../net/answers";
import { me } from "../net/player";
import { href, redirect } from "../router";
import { levelName } from "../table/players";
import { RatingFigure } from "../table/ratings/figures";
import { Banner } from "../ui/Banner";
import { LinkButton } from "../ui/Button";
import { classes } from "../ui/classes";
import { Page } from "../ui/Page";
import type { Leaderboard, LeaderboardEntry } from "../wire.gen";
import { GameChoice, Medallion } from "./parts";
import { t } from "./text";
import { type Landmark, landmarksOf } from "./words";
import "./leaderboard.css";

function Leader({ entry: { rank, player, rating }, game }: { entry: LeaderboardEntry; game: string }) {
  const isOwn = player.id === me.value?.id;
  return (
    <li class={classes("leader", isOwn && "leader-own")} aria-current={isOwn || undefined}>
      <span class="leader-rank" data-rank={rank}>
        {rank}
      </span>
      <Medallion player={player} />
      <span class="line-name">
        <PlayerLink player={player} game={game} />
      </span>
      <span class="leader-rating">
        <RatingFigure {...rating} />
        <small>{t("gameCount", { count: rating.games })}</small>
      </span>
    </li>
  );
}

function Bot({ landmark: { level, rating } }: { landmark: Landmark }) {
  return (
    <li class="leader leader-bot">
      <span class="leader-rank" />
      <Medallion />
      <span class="line-name">{t("bot", { level: levelName(level) })}</span>
      <span class="leader-rating">
        <RatingFigure rating={rating} />
      </span>
    </li>
  );
}

function Lists({ board: { ranked, provisional, own, bots }, game }: { board: Leaderboard; game: string }) {
  // The reader is listed however far down they are.
  const withOwn = (entries: LeaderboardEntry[], isProvisional: boolean) =>
    own?.rating.provisional === isProvisional && !entries.some(({ player }) => player.id === own.player.id)
      ? [...entries, own]
      : entries;
  const lines = [
    ...withOwn(ranked, false).map((entry) => ({
      at: entry.rating.rating,
      line: <Leader key={entry.player.id} entry={entry} game={game} />,
    })),
    ...landmarksOf(bots).map((each) => ({ at: each.rating, line: <Bot key={each.level} landmark={each} /> })),
  ].sort((a, b) => b.at - a.at);
  return (
    <div class="box-body">
      {ranked.length === 0 && <p>{t("leaderboard.empty")}</p>}
      <ol class="lines" aria-label={t("leaderboard")}>
        {lines.map(({ line }) => line)}
      </ol>
      {provisional.length > 0 && (
        <section class="profile-list">
          <h3>{t("provisional")}</h3>
          <p class="hint">{t("provisional.about")}</p>
          <ol class="lines" aria-label={t("provisional")}>
            {withOwn(provisional, true).map((entry) => (
              <Leader key={entry.player.id} entry={entry} game={game} />
            ))}
          </ol>
        </section>
      )}
      <p class="hint">{t("leaderboard.about")}</p>
      <div class="box-actions">
        <LinkButton kind="primary" href={href("new", game, "rated")}>
          {t("play")}
        </LinkButton>
        {me.value && <LinkButton href={href("player", me.value.id, game)}>{t("yourPage")}</LinkButton>}
      </div>
    </div>
  );
}

export function LeaderboardPage({ game: asked }: { game: string }) {
  const [first = ""] = COVERS.keys();
  const game = COVERS.has(asked) ? asked : first;
  const [cover, board] = [COVERS.get(game), useAnswer<Leaderboard>(`leaderboard/${game}`)];
  return (
    <Page title={t("leaderboard")}>
      <div class="profile">
        <GameChoice game={game} onChange={(chosen) => redirect("leaderboard", chosen)} />
        <div class="box">
          {cover && <Banner cover={cover} />}
          <Answered asked={board}>{(board) => <Lists board={board} game={game} />}</Answered>
        </div>
      </div>
    </Page>
  );
}
