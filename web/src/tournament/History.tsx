import { useEffect, useRef } from "preact/hooks";
import { toast } from "../ui/notices";
import type { TournamentLogLine, TournamentState, TournamentTable } from "../wire.gen";
import { momentOf } from "./links/times";
import { usePages } from "./Pages";
import { t } from "./text";
import { type Names, namesIn } from "./words";

const PAGE = 6;

/** "1. Ann, 2. Bo". */
const orderText = (places: readonly number[], table: TournamentTable | undefined, names: Names) =>
  places
    .map((place, seat) => ({ place, name: names(table?.players[seat] ?? null) }))
    .toSorted((a, b) => a.place - b.place)
    .map(({ place, name }) => `${place}. ${name}`)
    .join(", ");

export function lineText(state: TournamentState, line: TournamentLogLine): string {
  const { kind, round, player = null, places, before, starts_at } = line;
  const [names, table] = [namesIn(state), state.tables.find(({ id }) => id === line.table)];
  if (kind === "rescheduled" && !starts_at) return t("log.unscheduled");
  return t(kind === "corrected" && !before ? "log.decided" : `log.${kind}`, {
    round,
    name: names(player),
    number: table?.number,
    time: starts_at && momentOf(starts_at),
    result: places && orderText(places, table, names),
    before: before && orderText(before, table, names),
  });
}

/** Everyone who is looking is told of each new line. */
export function useLogNews(state: TournamentState): void {
  const seen = useRef(state.log.length);
  useEffect(() => {
    const line = state.log.at(-1);
    // The start has an alert of its own.
    if (line && line.kind !== "started" && state.log.length > seen.current) toast(lineText(state, line));
    seen.current = state.log.length;
  }, [state.log.length]);
}

/** What the organiser did, latest first. */
export function History({ state }: { state: TournamentState }) {
  const { shown, pager } = usePages(state.log.toReversed(), PAGE);
  if (shown.length === 0) return null;
  return (
    <section class="panel" aria-label={t("log")}>
      <header class="panel-head">
        <h2>{t("log")}</h2>
      </header>
      <ul class="organiser-log">
        {shown.map((line, index) => (
          <li key={index}>
            {lineText(state, line)}
            <small class="hint">{momentOf(line.at)}</small>
          </li>
        ))}
      </ul>
      {pager}
    </section>
  );
}
