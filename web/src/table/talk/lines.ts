// Saying a line, and reading one.
import type { Remark } from "../../games/types";
import { api, randomId, tablePath } from "../../net/http";
import { tryTo } from "../../net/problems";
import { reactionWords } from "../../ui/Reaction";
import { nameOf, type Seat } from "../../ui/seats";
import type { ChatLine, Say } from "../../wire.gen";
import { departureOf, forfeited } from "../outcome";
import { isStrict } from "../rules";
import type { Session } from "../session";
import { t } from "../text";

export function say({ ticket }: Pick<Session, "ticket">, line: Say): Promise<boolean> {
  const body = { ...line, id: randomId() };
  return tryTo(api("POST", tablePath(ticket.id, "chat"), { token: ticket.token, body, retry: true }));
}

export function wordsOf(line: ChatLine, { game, state, seating, connection }: Session): string {
  const { text, phrase, notice, name, seat } = line;
  // Someone else may have left the same seat in the lobby.
  const isResignation =
    seat === state.table.resigned && line === connection.chat.peek().findLast((other) => other.notice === "left");
  if (isResignation || (notice === "left" && line.phase > 0 && forfeited(state.table).includes(seat))) {
    return departureOf(state.table, seat);
  }
  if (notice === "left" && state.table.previous && line.phase === 0) return t("notice.declined", { name });
  if (notice === "covered" && isStrict(state.table)) return t("notice.wasAway", { name });
  if (notice === "covered" && seat === seating.seat) return t("notice.coveredYou");
  if (notice) return t(`notice.${notice}`, { name });
  return phrase ? (reactionWords(phrase) ?? game.phrase?.(phrase) ?? phrase) : (text ?? "");
}

/** Where the speaker sits now. Seats can change until play starts, and names are distinct. */
export function seatOfSpeaker({ name }: ChatLine, { state }: Pick<Session, "state">): Seat | undefined {
  return state.table.seats.find((info) => info.name === name)?.seat;
}

export function speakerOf(line: ChatLine, session: Session): string {
  const seat = seatOfSpeaker(line, session);
  return seat ? nameOf(session.seating.players, seat) : line.name;
}

export function remarksOf(lines: readonly ChatLine[], session: Session): Remark[] {
  return lines.flatMap((line) => {
    const seat = seatOfSpeaker(line, session);
    return seat && !line.notice ? { id: line.number, seat, words: wordsOf(line, session), phrase: line.phrase } : [];
  });
}
