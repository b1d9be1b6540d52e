import type { Guide } from "../games/types";
import { api, tablePath } from "../net/http";
import { createTable, takeSeat, usualName } from "../net/tables";
import { keepTicket, type Ticket } from "../net/tickets";
import { redirect } from "../router";
import { SEATS, type Seat } from "../ui/seats";

/** Time to read the coach's words. */
const LESSON_TIMER_SECONDS = 240;
const USUAL_TIMER_SECONDS = 60;

/** The step that the learner has reached, and the record's lines for the moves made before it. */
interface Progress {
  step: number;
  lines: readonly string[];
}

const START: Progress = { step: 0, lines: [] };

/** A real table at which the page holds every seat. It isn't among the learner's games unless they play on. */
export interface Lesson {
  ticket: Ticket;
  firstStep: number;
  /** Safe to repeat until it succeeds. */
  moveRival(seat: Seat, move: string): Promise<void>;
  noteOwnMove(move: string): void;
  reach(step: number): void;
  playOn(): Promise<void>;
}

/**
 * Progress is kept in the tab's history entry, so a reload goes on from the same step and a new visit starts afresh.
 * It goes on at a new table made from the moves so far, where no timer has run out and no rival's move is half made.
 */
export async function openLesson(game: string, guide: Guide<unknown>): Promise<Lesson> {
  const saved: (Progress & { record: string }) | undefined = history.state?.guide;
  const progress = saved?.record === guide.record && saved.step < guide.steps.length ? saved : START;
  const lines = [...progress.lines];
  const names = [...guide.rivals()];
  const seats = SEATS.slice(0, names.length + 1);
  const { id, host_token: hostToken } = await createTable({
    game,
    seats: seats.map(() => "human"),
    source: { record: [guide.record, ...lines].join("\n"), guide: true },
    settings: { pace: "slow", timer_seconds: LESSON_TIMER_SECONDS, hints: true },
  });
  const tokens = new Map<Seat, string>();
  for (const seat of seats) {
    const name = seat === guide.seat ? usualName() : (names.shift() ?? seat);
    tokens.set(seat, (await takeSeat(id, name, seat)).token);
  }
  const ticket = { id, token: tokens.get(guide.seat), hostToken };
  return {
    ticket,
    firstStep: progress.step,
    async moveRival(seat, move) {
      await api("POST", tablePath(id, "moves"), {
        token: tokens.get(seat),
        body: { id: `line-${lines.length}`, move },
      });
      lines.push(`${seat} ${move}`);
    },
    noteOwnMove: (move) => lines.push(`${guide.seat} ${move}`),
    reach: (step) => history.replaceState({ guide: { record: guide.record, step, lines } }, ""),
    async playOn() {
      const asHost = (body: object, ...path: string[]) =>
        api("POST", tablePath(id, ...path), { token: hostToken, body, retry: true });
      await asHost({ timer_seconds: USUAL_TIMER_SECONDS }, "clocks");
      for (const seat of seats.filter((seat) => seat !== guide.seat)) {
        await asHost({ level: "novice" }, "seats", seat, "bot");
      }
      keepTicket(ticket);
      redirect("table", id);
    },
  };
}
