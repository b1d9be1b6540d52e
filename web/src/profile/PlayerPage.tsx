import swords from "icon:crossed-swords";
import podium from "icon:podium";
import { BlockButton, useBlocked } from "../account/BlockButton";
import { t as accountText } from "../account/text";
import { COVERS } from "../games/registry";
import { Answered, useAnswer } from "../net/answers";
import { ApiError, playerPath } from "../net/http";
import { me } from "../net/player";
import { explain } from "../net/problems";
import { href, redirect } from "../router";
import { LinkButton } from "../ui/Button";
import { Page } from "../ui/Page";
import type { Profile } from "../wire.gen";
import { DownloadGames } from "./DownloadGames";
import { Games } from "./Games";
import { OpponentList } from "./Opponents";
import { GameChoice, gamesIn, Medallion } from "./parts";
import { Strength } from "./Strength";
import { t } from "./text";

function mostPlayed({ records }: Profile): string {
  return [...COVERS.keys()].sort((a, b) => gamesIn(records[b]) - gamesIn(records[a]))[0] ?? "";
}

function Player({ profile, game }: { profile: Profile; game: string }) {
  const { id, name } = profile;
  const isOwn = me.value?.id === id;
  const isBlocked = useBlocked()?.some((each) => each.id === id);
  return (
    <div class="profile">
      <header class="profile-head">
        <Medallion player={profile} />
        <div class="profile-name">
          <h2>
            <bdi translate={false}>{name}</bdi>
          </h2>
          <p class="hint">{t(isOwn ? "privacy.own" : "privacy.other")}</p>
        </div>
        <div class="row profile-actions">
          {!isOwn && !isBlocked && (
            <LinkButton kind="primary" icon={swords} href={href("challenge", id, game)}>
              {t("challenge")}
            </LinkButton>
          )}
          <LinkButton icon={podium} label={t("leaderboard")} href={href("leaderboard", game)}>
            {isOwn ? t("leaderboard") : undefined}
          </LinkButton>
          {isOwn ? (
            <LinkButton href={href("account")}>{accountText("account")}</LinkButton>
          ) : (
            <BlockButton player={profile} />
          )}
        </div>
      </header>
      <GameChoice game={game} onChange={(chosen) => redirect("player", id, chosen)} />
      <div key={game} class="profile-columns">
        <div class="stack">
          <Strength {...{ profile, game, isOwn }} />
        </div>
        <div class="stack">
          {game in profile.records && <OpponentList {...{ id, game, isOwn }} />}
          <Games {...{ id, game, isOwn }} />
          {isOwn && <DownloadGames />}
        </div>
      </div>
    </div>
  );
}

/** Without a `game`, it opens at the one that they play most. */
export function PlayerPage({ id, game = "" }: { id: string; game?: string }) {
  const asked = useAnswer<Profile>(playerPath(id));
  const isGone = asked.error instanceof ApiError && asked.error.code === "not_found";
  return (
    <Page title={t(me.value?.id === id ? "yourPage" : "player")} wide>
      {isGone ? (
        <div class="empty">
          <p>{explain(asked.error)}</p>
          <LinkButton kind="primary" href={href("leaderboard")}>
            {t("leaderboard")}
          </LinkButton>
        </div>
      ) : (
        <Answered asked={asked}>
          {(profile) => <Player profile={profile} game={COVERS.has(game) ? game : mostPlayed(profile)} />}
        </Answered>
      )}
    </Page>
  );
}
