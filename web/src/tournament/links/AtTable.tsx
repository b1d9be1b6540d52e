// What a table shows of tournaments.
import { useEffect, useState } from "preact/hooks";
import { go, href } from "../../router";
import { LinkButton } from "../../ui/Button";
import { Loaded } from "../../ui/Loaded";
import { loadTournaments } from "./load";
import { t } from "./text";

/** Long enough for the count, and a look at the score. */
const ENDING_SECONDS = 30;
const WARNING_SECONDS = 10;

export function RoundNote({ tournament, table }: { tournament: string; table: string }) {
  return (
    <Loaded load={loadTournaments} quietly>
      {({ RoundName }) => <RoundName id={tournament} table={table} />}
    </Loaded>
  );
}

export const TournamentButton = ({ tournament }: { tournament: string }) => (
  <LinkButton kind="quiet" glyph="back" label={t("toTournament")} href={href("tournament", tournament)} />
);

/** For someone whose round has begun while they are playing something else. */
export function RoundOffer({ table }: { table: string }) {
  return (
    <LinkButton kind="primary" class="table-offer" href={href("table", table)}>
      <span>{t("roundBegun")}</span>
    </LinkButton>
  );
}

/** If it `returns`, it goes there by itself, unless the player touches anything first. */
export function ToStandings({ tournament, returns }: { tournament: string; returns: boolean }) {
  const [seconds, setSeconds] = useState(returns ? ENDING_SECONDS : null);
  useEffect(() => {
    if (seconds === null) return;
    if (seconds === 0) return go("tournament", tournament);
    const wanted = new AbortController();
    const tick = setTimeout(() => setSeconds(seconds - 1), 1000);
    for (const touch of ["click", "keydown", "wheel", "touchmove"])
      addEventListener(touch, () => setSeconds(null), { signal: wanted.signal, passive: true });
    return () => {
      clearTimeout(tick);
      wanted.abort();
    };
  }, [seconds]);
  return (
    <LinkButton kind="primary" href={href("tournament", tournament)}>
      {seconds !== null && seconds <= WARNING_SECONDS ? t("standingsIn", { seconds }) : t("standings")}
    </LinkButton>
  );
}
