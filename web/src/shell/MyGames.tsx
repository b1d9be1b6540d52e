import scroll from "icon:scroll-unfurled";
import { isWorthKeeping, PlayerNote } from "../account/PlayerNote";
import { COVERS } from "../games/registry";
import { listOf } from "../i18n";
import { type Asked, useAnswer } from "../net/answers";
import { api } from "../net/http";
import { me } from "../net/player";
import { tickets, tokensOf } from "../net/tickets";
import { href } from "../router";
import { playersOf } from "../table/players";
import { LinkButton } from "../ui/Button";
import { Entries, Entry } from "../ui/entries";
import { Glyph } from "../ui/Icon";
import type { Summaries, Summary, Ticket } from "../wire.gen";
import { byTable, byUrgency, hasUnread, isMyTurn, type Listed, statusOf, timeOf, withPlayers } from "./statuses";
import { t } from "./text";

const REFRESH_MS = 15_000;
const AT_FIRST = 4;
/** As many as the server sums up at once. */
const AT_ONCE = 100;

async function summarise(asked: readonly Ticket[], signal: AbortSignal): Promise<Summary[]> {
  if (asked.length === 0) return [];
  const { tables } = await api<Summaries>("POST", "summaries", { body: { tables: asked.slice(0, AT_ONCE) }, signal });
  return [...tables, ...(await summarise(asked.slice(AT_ONCE), signal))];
}

// A table that the server calls gone keeps its ticket: the server may only have been started on other data.
async function ask(signal: AbortSignal): Promise<Listed[]> {
  const held = tickets.value.flatMap((ticket) =>
    (ticket.token ? tokensOf(ticket) : [ticket.hostToken]).map((token) => ({ id: ticket.id, token })),
  );
  const [ticketed, own] = await Promise.all([
    summarise(held, signal),
    me.value && api<Summaries>("GET", "me/tables", { signal }),
  ]);
  return withPlayers(byTable(ticketed), own?.tables ?? []);
}

/** It goes on in a hidden tab, whose title counts the games that wait. */
export function useMyGames(): Asked<Listed[]> {
  const mayHaveAny = me.value !== null || tickets.value.length > 0;
  return useAnswer(mayHaveAny && "me/tables", { ask, everyMs: REFRESH_MS, inBackground: true, version: tickets.value });
}

function Game({ summary }: { summary: Listed }) {
  const { table, seat } = summary;
  const cover = COVERS.get(table.game);
  const names = playersOf(table)
    .filter((player, index) => player.seat !== seat && table.seats[index]?.name)
    .map(({ name, level }) => (level ? t("withLevel", { name, level }) : name));
  return (
    <Entry
      class="my-game"
      icon={cover?.icon}
      title={cover?.title()}
      about={names.length > 0 && t("with", { names: listOf(names) })}
      isDue={isMyTurn(summary)}
      href={href("table", table.id)}
    >
      <b class="two-lines">{statusOf(summary)}</b>
      {hasUnread(summary) ? (
        <small class="my-game-unread">
          <Glyph name="chat" /> {t("unread")}
        </small>
      ) : (
        <small>{timeOf(summary)}</small>
      )}
    </Entry>
  );
}

export function MyGames({ games, hasFailed }: { games: readonly Listed[]; hasFailed: boolean }) {
  const link = me.value && (
    <LinkButton kind="quiet" icon={scroll} href={href("player", me.value.id)}>
      {t("history")}
    </LinkButton>
  );
  const note = hasFailed ? (
    <p class="problem" role="status">
      {t("serverAway")}
    </p>
  ) : (
    games.length > 0 && <PlayerNote offersCode={games.some(({ table }) => isWorthKeeping(table))} />
  );
  return (
    <Entries
      title={t("myGames")}
      items={byUrgency(games)}
      keyOf={({ table }) => table.id}
      atFirst={Math.max(games.filter(isMyTurn).length, AT_FIRST)}
      link={link}
      note={note}
    >
      {(summary) => <Game summary={summary} />}
    </Entries>
  );
}
