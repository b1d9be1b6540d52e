import { listOf } from "../i18n";
import { useAnswer } from "../net/answers";
import { api } from "../net/http";
import { href } from "../router";
import { LinkButton } from "../ui/Button";
import { classes } from "../ui/classes";
import { Glyph } from "../ui/Icon";
import type { Summaries, Summary, TournamentState } from "../wire.gen";
import { Crest } from "./Crest";
import { usePages } from "./Pages";
import { playsAllAtOnce } from "./reading";
import { t } from "./text";
import { namesIn } from "./words";

const PAGE = 5;
const REFRESH_MS = 15_000;

/** The player's tables that are waiting for their move. A move doesn't change the tournament, so the tables are asked. */
function useDueTables({ you: { player, tables } }: TournamentState): string[] {
  const body = { tables: tables.map((id) => ({ id })) };
  const { answer } = useAnswer("summaries", {
    ask: (signal) => api<Summaries>("POST", "summaries", { body, signal }),
    everyMs: REFRESH_MS,
    version: String(tables),
  });
  const isDue = ({ table, to_act }: Summary) =>
    table.seats.some((each) => each.player === player && each.kind !== "bot" && to_act.includes(each.seat));
  return answer?.tables.filter(isDue).map(({ table }) => table.id) ?? [];
}

function LeagueGames({ state }: { state: TournamentState }) {
  const due = useDueTables(state);
  const own = state.tables
    .filter(({ id }) => state.you.tables.includes(id))
    .toSorted((a, b) => Number(due.includes(b.id)) - Number(due.includes(a.id)));
  const { shown, pager } = usePages(own, PAGE);
  const names = namesIn(state);
  return (
    <div>
      <ul class="next-games">
        {shown.map(({ id, players }) => {
          const rivals = players.filter((player) => player !== state.you.player);
          return (
            <li key={id}>
              <a
                class={classes("button", due.includes(id) ? "button-primary" : "button-plain")}
                href={href("table", id)}
              >
                <Crest of={rivals[0] ?? null} />
                <span>{t("against", { names: listOf(rivals.map(names)) })}</span>
                {due.includes(id) && <small>{t("yourTurn")}</small>}
                <Glyph name="next" />
              </a>
            </li>
          );
        })}
      </ul>
      {pager}
    </div>
  );
}

/** The way to the player's table, or in a slow league to each of them. */
export function OwnGames({ state }: { state: TournamentState }) {
  const table = state.tables.find(({ id }) => id === state.seat?.table);
  if (playsAllAtOnce(state)) return <LeagueGames state={state} />;
  return table ? (
    <LinkButton kind="primary" class="next-go" href={href("table", table.id)}>
      {t("goToTable", { number: table.number })}
    </LinkButton>
  ) : null;
}
