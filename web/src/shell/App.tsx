import { useEffect, useErrorBoundary } from "preact/hooks";
import { COVERS, loadGame } from "../games/registry";
import { GuidedGame } from "../guide/GuidedGame";
import { language, loadMessages } from "../i18n";
import { route } from "../router";
import { loadReview } from "../table/review";
import { TableRoute } from "../table/TableRoute";
import { loadTournaments } from "../tournament/links/load";
import { RoundWatch } from "../tournament/links/RoundWatch";
import { LinkButton } from "../ui/Button";
import { Loaded, LoadFailed } from "../ui/Loaded";
import { LiveRegion, TopToast } from "../ui/notices";
import { Page } from "../ui/Page";
import { Credits } from "./Credits";
import { Home } from "./Home";
import { NewTable } from "./NewTable";
import { RulesPage } from "./RulesPage";
import { t } from "./text";
import "./shell.css";

async function loadBigScreen() {
  const screen = await import("../screen");
  await loadMessages();
  return screen;
}

const loadFinding = () => import("../finding/screens");
async function loadProfile() {
  const profile = await import("../profile");
  await loadMessages();
  return profile;
}
const loadAccount = () => import("../account");

function NotFound() {
  return (
    <Page title={t("notFound")}>
      <div class="empty">
        <p>{t("notFoundText")}</p>
        <LinkButton kind="primary" href="#/">
          {t("home")}
        </LinkButton>
      </div>
    </Page>
  );
}

function GamePage({ name, page }: { name: string; page: string }) {
  const title = COVERS.get(name)?.pages?.[page];
  if (!title) return <NotFound />;
  return (
    <Page title={title()} wide>
      <Loaded load={() => loadGame(name)}>
        {({ pages }) => {
          const Content = pages?.[page];
          return Content && <Content />;
        }}
      </Loaded>
    </Page>
  );
}

function Screen({ path }: { path: string[] }) {
  const [error] = useErrorBoundary(console.error);
  const [first = "", second = "", ...rest] = path;
  const cover = COVERS.get(second);
  if (error) return <LoadFailed />;
  if (!first) return <Home />;
  if (first === "account")
    return <Loaded load={loadAccount}>{({ AccountPage }) => <AccountPage path={path.slice(1)} />}</Loaded>;
  if (first === "credits") return <Credits />;
  if (first === "table" && second) return <TableRoute id={second} claimKey={rest[0] === "key" ? rest[1] : undefined} />;
  if (first === "screen" && second)
    return <Loaded load={loadBigScreen}>{({ BigScreen }) => <BigScreen id={second} />}</Loaded>;
  if (first === "tournament" && second)
    return (
      <Loaded load={loadTournaments}>{({ TournamentRoute }) => <TournamentRoute id={second} view={rest[0]} />}</Loaded>
    );
  if (first === "review")
    return <Loaded load={loadReview}>{({ ReviewPage }) => <ReviewPage path={path.slice(1)} />}</Loaded>;
  if (first === "play" || first === "seek" || first === "challenge")
    return <Loaded load={loadFinding}>{({ FindingScreen }) => <FindingScreen path={path} />}</Loaded>;
  if (first === "player" && second)
    return <Loaded load={loadProfile}>{({ PlayerPage }) => <PlayerPage id={second} game={rest[0]} />}</Loaded>;
  if (first === "leaderboard")
    return <Loaded load={loadProfile}>{({ LeaderboardPage }) => <LeaderboardPage game={second} />}</Loaded>;
  if (first === "new" && cover) return <NewTable name={second} cover={cover} />;
  if (first === "rules" && cover) return <RulesPage name={second} cover={cover} />;
  if (first === "guide" && cover) return <GuidedGame name={second} />;
  return <GamePage name={first} page={second} />;
}

export function App() {
  // What follows these two parts is the screen's own business.
  const screen = route.value.slice(0, 2).join("/");
  useEffect(() => {
    document.documentElement.lang = language.value;
  }, [language.value]);
  useEffect(() => void scrollTo(0, 0), [screen]);
  return (
    <>
      <TopToast />
      <Screen key={screen} path={route.value} />
      <RoundWatch />
      <LiveRegion />
    </>
  );
}
