import type { Guide } from "../games/types";
import { api, randomId, tablePath } from "../net/http";
import { createTable, takeSeat, usualName } from "../net/tables";
import { keepTicket, type Ticket } from "../net/tickets";
import { go } from "../router";
import { SEATS, type Seat } from "../ui/seats";

/** Time to read, but not so much that the bots who take over afterwards hold out for ever. */
const TIMER_SECONDS = 240;

/** A real table at which the page holds every seat. Nothing of it is kept unless the learner plays on. */
export interface Lesson {
  ticket: Ticket;
  move(seat: Seat, move: string): Promise<unknown>;
  playOn(): Promise<void>;
}

export async function startLesson(game: string, guide: Guide<unknown>): Promise<Lesson> {
  const names = [...guide.rivals()];
  const seats = SEATS.slice(0, names.length + 1);
  const { id, host_token: hostToken } = await createTable({
    game,
    seats: seats.map(() => "human"),
    source: { record: guide.record, guide: true },
    settings: { pace: "slow", timer_seconds: TIMER_SECONDS, hints: true },
  });
  const tokens = new Map<Seat, string>();
  for (const seat of seats) {
    const name = seat === guide.seat ? usualName() : (names.shift() ?? seat);
    tokens.set(seat, (await takeSeat(id, name, seat)).token);
  }
  const ticket = { id, token: tokens.get(guide.seat), hostToken };
  return {
    ticket,
    move: (seat, move) =>
      api("POST", tablePath(id, "moves"), { token: tokens.get(seat), body: { id: randomId(), move }, retry: true }),
    async playOn() {
      for (const seat of seats.filter((seat) => seat !== guide.seat)) {
        await api("POST", tablePath(id, "seats", seat, "bot"), { token: hostToken, body: { level: "novice" } });
      }
      keepTicket(ticket);
      go("table", id);
    },
  };
}
