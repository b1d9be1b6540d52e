import { storedByTable } from "../../storage";
import type { Seat } from "../../ui/seats";
import type { ChatLine } from "../../wire.gen";

/** The number of the last line that has been in sight. */
const marks = storedByTable<number>("chat-read");

export const lastRead = (table: string) => marks.get(table) ?? 0;

export function markRead(table: string, number: number): void {
  if (number > lastRead(table)) marks.set(table, number);
}

/** What others have typed since the mark. Whoever typed a line, on any device, had read those before it. */
export function unreadLines(lines: readonly ChatLine[], read: number, own: Seat | null): ChatLine[] {
  const typed = lines.filter(({ text }) => text);
  return typed.slice(typed.findLastIndex(({ seat }) => seat === own) + 1).filter(({ number }) => number > read);
}
