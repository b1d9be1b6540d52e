import trophy from "icon:trophy-cup";
import { useEffect, useState } from "preact/hooks";
import { COVERS } from "../../games/registry";
import { api } from "../../net/http";
import { me } from "../../net/player";
import { href } from "../../router";
import { Button, LinkButton } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Glyph, Icon } from "../../ui/Icon";
import type { TournamentList, TournamentSummary } from "../../wire.gen";
import { setFollowed } from "./following";
import { isCalledToRounds, titleOf } from "./summary";
import { t } from "./text";
import { momentOf } from "./times";
import "./links.css";

const REFRESH_MS = 15_000;
const AT_FIRST = 1;

/** While the server is away it keeps what it had, and "My games" says why. */
function useTournaments(): TournamentSummary[] {
  const [tournaments, setTournaments] = useState<TournamentSummary[]>([]);
  const player = me.value?.id;
  useEffect(() => {
    setTournaments([]);
    if (!player) return;
    const wanted = new AbortController();
    async function refresh() {
      if (document.hidden) return;
      const list = await api<TournamentList>("GET", "tournaments").catch(() => null);
      if (!list || wanted.signal.aborted) return;
      setTournaments(list.tournaments);
      for (const each of list.tournaments) setFollowed(each.id, isCalledToRounds(each, each.pace));
    }
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    for (const name of ["visibilitychange", "online"])
      addEventListener(name, refresh, { capture: true, signal: wanted.signal });
    return () => {
      wanted.abort();
      clearInterval(timer);
    };
  }, [player]);
  return tournaments;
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

function Entry({ summary }: { summary: TournamentSummary }) {
  const { text, isDue } = statusOf(summary);
  const about = [summary.name && COVERS.get(summary.game)?.title(), t("players", { count: summary.players })];
  return (
    <a class={classes("my-game", isDue && "my-game-due")} href={href("tournament", summary.id)}>
      <Icon of={trophy} class="my-game-icon" />
      <span class="my-game-about">
        <b>{titleOf(summary)}</b>
        <small>{about.filter(Boolean).join(" · ")}</small>
      </span>
      <span class="my-game-status">
        <b>{text}</b>
      </span>
      <Glyph name="next" />
    </a>
  );
}

/** For the home page. With none, it is only the way to organise one. */
export function MyTournaments() {
  const tournaments = useTournaments();
  const [showsAll, setShowsAll] = useState(false);
  const running = tournaments.filter(({ status }) => status !== "over").length;
  const shown = showsAll ? tournaments : tournaments.slice(0, Math.max(running, AT_FIRST));
  const organise = (
    <LinkButton class="organise" icon={trophy} href={href("tournament", "new")}>
      {t("organise")}
    </LinkButton>
  );
  if (tournaments.length === 0) return organise;
  return (
    <>
      <section class="my-games" aria-label={t("mine")}>
        <h2>{t("mine")}</h2>
        <ul class="my-games-list">
          {shown.map((summary) => (
            <li key={summary.id}>
              <Entry summary={summary} />
            </li>
          ))}
        </ul>
        {shown.length < tournaments.length && (
          <Button kind="quiet" glyph="down" onClick={() => setShowsAll(true)}>
            {t("showAll", { count: tournaments.length })}
          </Button>
        )}
      </section>
      {organise}
    </>
  );
}
