import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../net/answers";
import { me } from "../net/player";
import { href } from "../router";
import { ownSeat } from "../table/rules";
import { isDue, type Session } from "../table/session";
import { LinkButton } from "../ui/Button";
import type { Summaries, TableState } from "../wire.gen";
import { AlertOfferButton } from "./AlertOffer";
import { nextGames, waitsForMe } from "./next";
import { t } from "./text";

const REFRESH_MS = 30_000;
/** Bots' moves come in a run, and each would ask again. */
const SETTLE_MS = 300;

export const isMySlowTable = (state: TableState) =>
  state.table.settings.pace === "slow" && !!me.value && ownSeat(state)?.player === me.value.id;

/** The player's tables, while `key` is given. They are read again when it changes. */
function useMyTables(key: string | false): Summaries["tables"] {
  const [version, setVersion] = useState<string | false>(false);
  useEffect(() => {
    const wait = setTimeout(() => setVersion(key), SETTLE_MS);
    return () => clearTimeout(wait);
  }, [key]);
  return useAnswer<Summaries>(!!key && !!version && "me/tables", { everyMs: REFRESH_MS, version }).answer?.tables ?? [];
}

/** In the bar of a slow table at which the player sits: the way to their next game, or else the offer of alerts. */
export function SlowOffers({ session }: { session: Session }) {
  const { state } = session;
  const { id } = state.table;
  // A timed phase goes on waiting for everyone in it, so there only the server knows who has had their say.
  const mayBeDone = !isDue(state) || state.clock?.kind === "timer";
  const tables = useMyTables(mayBeDone && `${state.version} ${state.table.paused}`);
  const isDone = !isDue(state) || (mayBeDone && tables.some((each) => each.table.id === id && !waitsForMe(each)));
  const waiting = isDone ? nextGames(tables, id) : [];
  if (!waiting[0]) return state.result ? null : <AlertOfferButton />;
  return (
    <LinkButton kind="primary" class="table-offer" href={href("table", waiting[0].table.id)}>
      <span>{t("nextGame")}</span> <small>{t("nextGame.count", { count: waiting.length })}</small>
    </LinkButton>
  );
}
