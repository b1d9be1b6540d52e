import { useEffect, useState } from "preact/hooks";
import { COVERS } from "../games/registry";
import { duration, listOf } from "../i18n";
import { api } from "../net/http";
import { ticketFor, tickets } from "../net/tickets";
import { href } from "../router";
import { playersOf } from "../table/players";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Glyph, Icon } from "../ui/Icon";
import { useTitle } from "../ui/Page";
import { nameOf } from "../ui/seats";
import type { Summaries, Summary } from "../wire.gen";
import { t } from "./text";

const REFRESH_MS = 15_000;
const AT_FIRST = 4;

const isMyTurn = ({ seat, to_act, result, table }: Summary) =>
  !result && !table.paused && !!seat && to_act.includes(seat);
const urgency = (summary: Summary) => (isMyTurn(summary) ? 2 : summary.result ? 0 : 1);

// A table that the server calls gone keeps its ticket: the server may only have been started on other data.
function useSummaries(): Summary[] {
  const [summaries, setSummaries] = useState<Summary[]>([]);
  useEffect(() => {
    const tables = tickets.value.map(({ id, token, hostToken }) => ({ id, token: token ?? hostToken }));
    if (tables.length === 0) return;
    const refresh = () =>
      api<Summaries>("POST", "summaries", { body: { tables } }).then(
        (answer) => setSummaries(answer.tables),
        () => {},
      );
    refresh();
    const ticker = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(ticker);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [tickets.value]);
  return summaries.toSorted((a, b) => urgency(b) - urgency(a) || b.updated - a.updated);
}

function status(summary: Summary): string {
  const { table, seat, result, to_act } = summary;
  const players = playersOf(table);
  if (table.rematch && !ticketFor(table.rematch).token) return t("rematchOffered");
  if (result) return t(seat && result.winners.includes(seat) ? "youWon" : "finished");
  if (table.status === "lobby") return t("gathering");
  if (table.paused) return t("paused");
  if (isMyTurn(summary)) return t("yourTurn");
  return t("waitingFor", { names: listOf(to_act.map((seat) => nameOf(players, seat))) });
}

function Entry({ summary }: { summary: Summary }) {
  const { table, seat, updated } = summary;
  const cover = COVERS.get(table.game);
  const others = playersOf(table).filter((player) => player.seat !== seat);
  const age = Date.now() / 1000 - updated;
  return (
    <a class={classes("my-game", isMyTurn(summary) && "my-game-due")} href={href("table", table.id)}>
      {cover && <Icon of={cover.icon} class="my-game-icon" />}
      <span class="my-game-about">
        <b>{cover?.title()}</b>
        <small>{t("with", { names: listOf(others.map(({ name }) => name)) })}</small>
      </span>
      <span class="my-game-status">
        <b>{status(summary)}</b>
        <small>{age < 120 ? t("justNow") : t("ago", { time: duration(age, "short") })}</small>
      </span>
      <Glyph name="next" />
    </a>
  );
}

export function MyGames() {
  const summaries = useSummaries();
  const [showsAll, setShowsAll] = useState(false);
  const due = summaries.filter(isMyTurn).length;
  const shown = showsAll ? summaries : summaries.slice(0, Math.max(due, AT_FIRST));
  useTitle(due > 0 ? `(${due}) Dragontable` : "Dragontable");
  if (summaries.length === 0) return null;
  return (
    <section class="my-games" aria-label={t("myGames")}>
      <h2>{t("myGames")}</h2>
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
    </section>
  );
}
