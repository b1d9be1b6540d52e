import { useEffect, useRef } from "preact/hooks";
import { toast } from "../ui/notices";
import type { TournamentLogLine, TournamentState } from "../wire.gen";
import { momentOf } from "./links/times";
import { usePages } from "./Pages";
import { t } from "./text";
import { namesIn, placesText } from "./words";

const PAGE = 6;

function lineText(state: TournamentState, line: TournamentLogLine): string {
  const { kind, round, player = null, places, before, starts_at } = line;
  const [names, table] = [namesIn(state), state.tables.find(({ id }) => id === line.table)];
  const seated = table?.players.map(names) ?? [];
  if (kind === "rescheduled" && !starts_at) return t("log.unscheduled");
  return t(kind === "corrected" && !before ? "log.decided" : `log.${kind}`, {
    round,
    name: names(player),
    number: table?.number,
    time: starts_at && momentOf(starts_at),
    result: places && placesText(places, seated),
    before: before && placesText(before, seated),
  });
}

/** Everyone who is looking is told of each new line that the headline doesn't show, in few enough words for a toast. */
export function useLogNews(state: TournamentState): void {
  const seen = useRef(state.log.length);
  useEffect(() => {
    const line = state.log.at(-1);
    if (line && state.log.length > seen.current) {
      const number = state.tables.find(({ id }) => id === line.table)?.number;
      if (line.kind === "corrected") toast(t("corrected.news", { round: line.round, number }));
      else if (["removed", "readmitted", "voided"].includes(line.kind)) toast(lineText(state, line));
    }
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
