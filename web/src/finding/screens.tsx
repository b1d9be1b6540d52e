// The screens for finding a game, which are fetched on demand.
import { useEffect, useState } from "preact/hooks";
import { api } from "../net/http";
import { me } from "../net/player";
import { explain } from "../net/problems";
import { href, redirect } from "../router";
import { LinkButton } from "../ui/Button";
import { Spinner } from "../ui/Loaded";
import { Page } from "../ui/Page";
import type { Named } from "../wire.gen";
import { useLobby } from "./lobby";
import { SeekPage } from "./SeekPage";
import { seek } from "./seeks";
import { TermsForm } from "./TermsForm";
import { t } from "./text";
import { WaitingList } from "./WaitingList";

function PlayNow({ game }: { game: string }) {
  const { waiting } = useLobby(3);
  return (
    <Page title={t("playNow")}>
      <div class="stack">
        <TermsForm game={game} action={t("findPlayers")} />
        <WaitingList waiting={waiting} join={(terms) => seek(terms, undefined, redirect)} />
      </div>
    </Page>
  );
}

function NewChallenge({ id }: { id: string }) {
  const [rival, setRival] = useState<Named>();
  const [problem, setProblem] = useState<unknown>();
  useEffect(() => void api<Named>("GET", `players/${id}`, { retry: true }).then(setRival, setProblem), []);
  const whyNot = problem ? explain(problem) : id === me.value?.id && t("notYourself");
  const action = rival ? t("challengeName", { name: rival.name }) : t("challenge");
  return (
    <Page title={t("challenge")} back={href("player", id)}>
      {whyNot && (
        <div class="empty">
          <p>{whyNot}</p>
          <LinkButton kind="primary" href={href("play")}>
            {t("playNow")}
          </LinkButton>
        </div>
      )}
      {!whyNot && (rival ? <TermsForm rival={id} action={action} /> : <Spinner />)}
    </Page>
  );
}

export function FindingScreen({ page, id }: { page: string; id: string }) {
  if (page === "seek" && id) return <SeekPage id={id} />;
  return page === "challenge" && id ? <NewChallenge id={id} /> : <PlayNow game={id} />;
}
