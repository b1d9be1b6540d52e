import trophy from "icon:trophy-cup";
import { useEffect } from "preact/hooks";
import { COVERS } from "../../games/registry";
import { type Asked, useAnswer } from "../../net/answers";
import { me } from "../../net/player";
import { href } from "../../router";
import { LinkButton } from "../../ui/Button";
import { Entries, Entry } from "../../ui/entries";
import type { TournamentList, TournamentSummary } from "../../wire.gen";
import { setFollowed } from "./following";
import { isCalledToRounds, titleOf } from "./summary";
import { t } from "./text";
import { momentOf } from "./times";
import "./links.css";

const REFRESH_MS = 15_000;
const AT_FIRST = 1;

/** While the server is away it keeps what it had, and "My games" says why. */
export function useTournaments(): Asked<TournamentList> {
  const asked = useAnswer<TournamentList>(me.value !== null && "tournaments", { everyMs: REFRESH_MS });
  useEffect(() => {
    for (const each of asked.answer?.tournaments ?? []) setFollowed(each.id, isCalledToRounds(each, each.pace));
  }, [asked.answer]);
  return asked;
}

type Status = { text: string; isDue?: boolean };

function statusOf({ status, format, paused, pace, starts_at, round, rounds, you }: TournamentSummary): Status {
  const due = (text: string) => ({ text, isDue: true });
  if (status === "over") return { text: t("over") };
  if (you.tables.length > 0 && pace === "live") return due(t("tableWaits"));
  if (you.status === "absent") return due(t("absent"));
  if (paused) return { text: t("paused"), isDue: you.is_organiser };
  if (you.tables.length > 0) return { text: t("gamesInPlay", { count: you.tables.length }) };
  if (status === "playing" && format === "league") return { text: t("underWay") };
  if (status === "playing") return { text: t("round", { round, rounds }) };
  if (starts_at) return { text: momentOf(starts_at) };
  return you.is_organiser ? due(t("youStart")) : { text: t("notStarted") };
}

function Tournament({ summary }: { summary: TournamentSummary }) {
  const { text, isDue } = statusOf(summary);
  const about = [summary.name && COVERS.get(summary.game)?.title(), t("players", { count: summary.players })];
  const link = href("tournament", summary.id);
  return (
    <Entry icon={trophy} title={titleOf(summary)} about={about.filter(Boolean).join(" · ")} isDue={isDue} href={link}>
      <b>{text}</b>
    </Entry>
  );
}

export function MyTournaments({ tournaments = [] }: Partial<TournamentList>) {
  const running = tournaments.filter(({ status }) => status !== "over").length;
  return (
    <Entries title={t("mine")} items={tournaments} keyOf={({ id }) => id} atFirst={Math.max(running, AT_FIRST)}>
      {(summary) => <Tournament summary={summary} />}
    </Entries>
  );
}

export const OrganiseLink = () => (
  <LinkButton class="organise" icon={trophy} href={href("tournament", "new")}>
    {t("organise")}
  </LinkButton>
);
