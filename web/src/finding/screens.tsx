// The screens for finding a game, which are fetched on demand.
import { Answered, useAnswer } from "../net/answers";
import { playerPath } from "../net/http";
import { me } from "../net/player";
import { explain } from "../net/problems";
import { href, redirect } from "../router";
import { LinkButton } from "../ui/Button";
import { Page } from "../ui/Page";
import type { Named } from "../wire.gen";
import { useLobby } from "./lobby";
import { SeekPage } from "./SeekPage";
import { seek } from "./seeks";
import { TermsForm } from "./TermsForm";
import { t } from "./text";
import { WaitingList } from "./WaitingList";

function PlayNow({ game }: { game?: string }) {
  const { waiting } = useLobby();
  return (
    <Page title={t("playNow")}>
      <div class="stack">
        <TermsForm game={game} action={t("findPlayers")} />
        <WaitingList waiting={waiting} join={(terms) => seek(terms, undefined, redirect)} />
      </div>
    </Page>
  );
}

function NewChallenge({ id, game }: { id: string; game?: string }) {
  const rival = useAnswer<Named>(playerPath(id));
  const whyNot = rival.error ? explain(rival.error) : id === me.value?.id && t("notYourself");
  return (
    <Page title={t("challenge")} back={href("player", id, ...(game ? [game] : []))}>
      {whyNot ? (
        <div class="empty">
          <p>{whyNot}</p>
          <LinkButton kind="primary" href={href("play")}>
            {t("playNow")}
          </LinkButton>
        </div>
      ) : (
        <Answered asked={rival}>
          {({ name }) => <TermsForm game={game} rival={id} action={t("challengeName", { name })} />}
        </Answered>
      )}
    </Page>
  );
}

export function FindingScreen({ path: [page, id, game] }: { path: string[] }) {
  if (page === "seek" && id) return <SeekPage id={id} />;
  return page === "challenge" && id ? <NewChallenge id={id} game={game} /> : <PlayNow game={id} />;
}
