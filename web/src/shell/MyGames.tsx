import { useEffect, useState } from "preact/hooks";
import { isWorthKeeping, PlayerNote } from "../account/PlayerNote";
import { COVERS } from "../games/registry";
import { duration, listOf } from "../i18n";
import { type ApiError, api } from "../net/http";
import { me, refreshMe } from "../net/player";
import { tickets, tokensOf } from "../net/tickets";
import { href } from "../router";
import { playersOf } from "../table/players";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Glyph, Icon } from "../ui/Icon";
import { useTitle } from "../ui/Page";
import type { Summaries, Summary, Ticket } from "../wire.gen";
import { byTable, byUrgency, hasUnread, isMyTurn, type Listed, statusOf, withPlayers } from "./statuses";
import { t } from "./text";

const REFRESH_MS = 15_000;
const RETRY_MS = 3000;
const PATIENCE_MS = 10_000;
const WAKE_EVENTS = ["visibilitychange", "online", "offline"];
const AT_FIRST = 4;
/** As many as the server sums up at once. */
const AT_ONCE = 100;

async function summarise(asked: readonly Ticket[]): Promise<Summary[]> {
  if (asked.length === 0) return [];
  const [body, signal] = [{ tables: asked.slice(0, AT_ONCE) }, AbortSignal.timeout(PATIENCE_MS)];
  const { tables } = await api<Summaries>("POST", "summaries", { body, signal });
  return [...tables, ...(await summarise(asked.slice(AT_ONCE)))];
}

async function playersTables(): Promise<Summary[]> {
  try {
    return (await api<Summaries>("GET", "me/tables", { signal: AbortSignal.timeout(PATIENCE_MS) })).tables;
  } catch (error) {
    // This device has been signed out, or its player banned.
    if (!["no_player", "not_allowed"].includes((error as ApiError).code)) throw error;
    await refreshMe();
    return [];
  }
}

// A table that the server calls gone keeps its ticket: the server may only have been started on other data.
function useSummaries(): { summaries: Listed[]; isAway: boolean } {
  const [summaries, setSummaries] = useState<Listed[]>([]);
  const [isAway, setAway] = useState(false);
  const player = me.value?.id;
  useEffect(() => {
    const tables = tickets.value.flatMap((ticket) =>
      (ticket.token ? tokensOf(ticket) : [ticket.hostToken]).map((token) => ({ id: ticket.id, token })),
    );
    if (tables.length === 0 && !player) return setSummaries([]);
    let next: ReturnType<typeof setTimeout>;
    let latest = 0;
    async function refresh() {
      clearTimeout(next);
      const asked = ++latest;
      const answer = await Promise.all([summarise(tables), player ? playersTables() : []]).catch(() => null);
      if (asked !== latest) return;
      if (answer) setSummaries(withPlayers(byTable(answer[0]), answer[1]));
      setAway(!answer);
      next = setTimeout(refresh, answer ? REFRESH_MS : RETRY_MS);
    }
    refresh();
    for (const name of WAKE_EVENTS) addEventListener(name, refresh, true);
    return () => {
      latest += 1;
      clearTimeout(next);
      for (const name of WAKE_EVENTS) removeEventListener(name, refresh, true);
    };
  }, [tickets.value, player]);
  return { summaries: byUrgency(summaries), isAway };
}

function Entry({ summary }: { summary: Listed }) {
  const { table, seat, updated } = summary;
  const cover = COVERS.get(table.game);
  const names = playersOf(table)
    .filter((player, index) => player.seat !== seat && table.seats[index]?.name)
    .map(({ name, level }) => (level ? t("withLevel", { name, level }) : name));
  const age = Date.now() / 1000 - updated;
  return (
    <a class={classes("my-game", isMyTurn(summary) && "my-game-due")} href={href("table", table.id)}>
      {cover && <Icon of={cover.icon} class="my-game-icon" />}
      <span class="my-game-about">
        <b>{cover?.title()}</b>
        {names.length > 0 && <small>{t("with", { names: listOf(names) })}</small>}
      </span>
      <span class="my-game-status">
        <b>{statusOf(summary)}</b>
        {hasUnread(summary) ? (
          <small class="my-game-unread">
            <Glyph name="chat" /> {t("unread")}
          </small>
        ) : (
          <small>{age < 120 ? t("justNow") : t("ago", { time: duration(age, "short") })}</small>
        )}
      </span>
      <Glyph name="next" />
    </a>
  );
}

export function MyGames() {
  const { summaries, isAway } = useSummaries();
  const [showsAll, setShowsAll] = useState(false);
  const due = summaries.filter(isMyTurn).length;
  const shown = showsAll ? summaries : summaries.slice(0, Math.max(due, AT_FIRST));
  useTitle(due > 0 ? `(${due}) Dragontable` : "Dragontable");
  if (summaries.length === 0 && !isAway) return null;
  return (
    <section class="my-games" aria-label={t("myGames")}>
      <h2>{t("myGames")}</h2>
      {isAway && (
        <p class="problem" role="status">
          {t("serverAway")}
        </p>
      )}
      <ul class="my-games-list">
        {shown.map((summary) => (
          <li key={summary.table.id}>
            <Entry summary={summary} />
          </li>
        ))}
      </ul>
      {shown.length < summaries.length && (
        <Button kind="quiet" glyph="down" onClick={() => setShowsAll(true)}>
          {t("showAll", { count: summaries.length })}
        </Button>
      )}
      <PlayerNote offersCode={summaries.some(({ table }) => isWorthKeeping(table))} />
    </section>
  );
}
