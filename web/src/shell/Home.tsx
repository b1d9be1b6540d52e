import magnifier from "icon:magnifying-glass";
import wyvern from "icon:wyvern";
import { AccountLink } from "../account/AccountLink";
import { useLobby } from "../finding/lobby";
import { MySeeks } from "../finding/MySeeks";
import { PlayNowLink } from "../finding/PlayNowLink";
import { PublicTables } from "../finding/PublicTables";
import { WaitingList } from "../finding/WaitingList";
import { COVERS } from "../games/registry";
import type { Cover } from "../games/types";
import { href } from "../router";
import { MyTournaments } from "../tournament/links/MyTournaments";
import { Banner } from "../ui/Banner";
import { LinkButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Heading, LanguagePicker } from "../ui/Page";
import { FindTable } from "./FindTable";
import { MyGames } from "./MyGames";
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

const REFRESH_SECONDS = 4;
/** So that the games stay near the top on a phone. "Play now" shows them all. */
const WAITING_SHOWN = 3;

export function Home() {
  const lobby = useLobby(REFRESH_SECONDS);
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
        <div class="home-start">
          <FindTable />
          <PlayNowLink />
        </div>
        <MySeeks lobby={lobby} />
        <MyGames />
        <MyTournaments />
        <WaitingList waiting={lobby.waiting.slice(0, WAITING_SHOWN)} />
        <div class="boxes">
          {[...COVERS].map(([name, cover]) => (
            <Box key={name} name={name} cover={cover} />
          ))}
        </div>
        <PublicTables tables={lobby.open} action="join" />
        <PublicTables tables={lobby.playing} action="watch" />
      </main>
      <footer class="home-foot">
        <LinkButton kind="quiet" icon={magnifier} href={href("review")}>
          {t("review")}
        </LinkButton>
        <LinkButton kind="quiet" href={href("credits")}>
          {t("credits")}
        </LinkButton>
        <p class="hint">{t("unofficialShort")}</p>
      </footer>
    </div>
  );
}
