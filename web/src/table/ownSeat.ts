import { useEffect, useState } from "preact/hooks";
import { api, tablePath } from "../net/http";
import { me } from "../net/player";
import { tryTo } from "../net/problems";
import { keepTicket, ticketFor } from "../net/tickets";
import type { Access, TableInfo } from "../wire.gen";

async function enter(id: string): Promise<void> {
  const access = await api<Access>("POST", tablePath(id, "enter"), { retry: true });
  // Another tab may have got there first.
  const { token = access.token ?? undefined, hostToken = access.host_token ?? undefined } = ticketFor(id);
  keepTicket({ id, token, hostToken });
}

/**
 * Gets the tokens that the player has a right to and that this browser lacks. True while asking.
 * It asks once, so that someone whose seat the host has just reissued doesn't take it straight back.
 */
export function useOwnSeat(id: string, table: TableInfo | undefined): boolean {
  const [settledFor, setSettledFor] = useState<string>();
  const { token, hostToken } = ticketFor(id);
  const player = me.value;
  const isSettled = settledFor === player?.id;
  const isSeated = !!player && !!table?.seats.some((seat) => seat.player === player.id && seat.kind !== "bot");
  const isHost = !!player && table?.host_player === player.id;
  const shouldAsk = !isSettled && ((isSeated && !token) || (isHost && !hostToken));
  const hasAll = isSeated && !!token && (!isHost || !!hostToken);
  useEffect(() => {
    if (shouldAsk) tryTo(enter(id)).then(() => setSettledFor(player?.id));
    else if (hasAll) setSettledFor(player?.id);
  }, [shouldAsk, hasAll, player?.id]);
  return shouldAsk || (player === undefined && !token && !!table?.seats.some((seat) => seat.player));
}
