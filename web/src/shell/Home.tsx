import magnifier from "icon:magnifying-glass";
import wyvern from "icon:wyvern";
import { useEffect, useState } from "preact/hooks";
import { AccountLink } from "../account/AccountLink";
import { BanNotice } from "../account/AsPlayer";
import { useLobby } from "../finding/lobby";
import { MySeeks } from "../finding/MySeeks";
import { PlayNowLink } from "../finding/PlayNowLink";
import { PublicTables } from "../finding/PublicTables";
import { WaitingList } from "../finding/WaitingList";
import { COVERS } from "../games/registry";
import type { Cover } from "../games/types";
import { href } from "../router";
import { MyTournaments, OrganiseLink, useTournaments } from "../tournament/links/MyTournaments";
import { Banner } from "../ui/Banner";
import { LinkButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Heading, LanguagePicker, useTitle } from "../ui/Page";
import { FindTable } from "./FindTable";
import { MyGames, useMyGames } from "./MyGames";
import { isMyTurn, withoutRepeats } from "./statuses";
import { t } from "./text";

function Box({ name, cover }: { name: string; cover: Cover }) {
  const { min, max } = cover.players;
  return (
    <article class="box" aria-label={cover.title()}>
      <Banner cover={cover} isTall>
        {min === max ? t("players", { count: min }) : t("playersRange", { min, max })} ·{" "}
        {t("minutes", { count: cover.minutes })}
      </Banner>
      <div class="box-body">
        <p>{cover.blurb()}</p>
        <div class="box-actions">
          <LinkButton kind="primary" href={href("new", name)}>
            {t("play")}
          </LinkButton>
          <LinkButton href={href("guide", name)}>{t("learn")}</LinkButton>
        </div>
        <div class="box-links">
          <a href={href("rules", name)}>{t("rules")}</a>
          <a href={href("leaderboard", name)}>{t("leaderboard")}</a>
          {Object.entries(cover.pages ?? {}).map(([page, title]) => (
            <a key={page} href={href(name, page)}>
              {title()}
            </a>
          ))}
        </div>
      </div>
    </article>
  );
}

/** How long the games wait for the lists above them, whose arrival would push them from under a finger. */
const PATIENCE_MS = 800;

/** Once true, it stays so. */
function useReady(isPending: boolean): boolean {
  const [isReady, setReady] = useState(false);
  useEffect(() => {
    const wait = setTimeout(() => setReady(true), isPending ? PATIENCE_MS : 0);
    return () => clearTimeout(wait);
  }, [isPending]);
  return isReady || !isPending;
}

export function Home() {
  const [lobby, own, tournaments] = [useLobby(), useMyGames(), useTournaments()];
  const isReady = useReady(lobby.isPending || own.isPending || tournaments.isPending);
  const { seeks, games } = withoutRepeats(lobby.mine, own.answer ?? []);
  const due = own.answer?.filter(isMyTurn).length;
  useTitle(due ? `(${due}) Dragontable` : "Dragontable");
  return (
    <div class="home">
      <header class="home-head">
        <Icon of={wyvern} class="home-crest" />
        <Heading>Dragontable</Heading>
        <p>{t("tagline")}</p>
        <LanguagePicker />
        <AccountLink />
      </header>
      <main class="home-main">
        <BanNotice />
        <div class="home-start">
          <FindTable />
          <PlayNowLink waiting={lobby.waiting} />
        </div>
        {isReady && (
          <>
            <MySeeks seeks={seeks} refresh={lobby.refresh} />
            <MyGames games={games} hasFailed={!!(own.isAway || own.error)} />
            <MyTournaments {...tournaments.answer} />
            <div class="boxes">
              {[...COVERS].map(([name, cover]) => (
                <Box key={name} name={name} cover={cover} />
              ))}
            </div>
            {/* Other people come and go all the time, so they are listed where that moves nothing else. */}
            <WaitingList waiting={lobby.waiting} />
            <PublicTables tables={lobby.open} action="join" />
            <PublicTables tables={lobby.playing} action="watch" />
            <OrganiseLink />
          </>
        )}
      </main>
      {isReady && (
        <footer class="home-foot">
          <LinkButton kind="quiet" icon={magnifier} href={href("review")}>
            {t("review")}
          </LinkButton>
          <LinkButton kind="quiet" href={href("credits")}>
            {t("credits")}
          </LinkButton>
          <p class="hint">{t("unofficialShort")}</p>
        </footer>
      )}
    </div>
  );
}
