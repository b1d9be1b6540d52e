import { useState } from "preact/hooks";
import { api, randomId, tablePath } from "../net/http";
import { tryTo } from "../net/problems";
import { Button } from "../ui/Button";
import { Scroller } from "../ui/Scroller";
import { SeatBadge } from "../ui/SeatBadge";
import { nameOf } from "../ui/seats";
import type { ChatLine, Say } from "../wire.gen";
import type { Session } from "./session";
import { t } from "./text";

export function say({ ticket }: Session, line: Say): Promise<boolean> {
  const body = { ...line, id: randomId() };
  return tryTo(api("POST", tablePath(ticket.id, "chat"), { token: ticket.token, body, retry: true }));
}

export function wordsOf({ text, phrase, notice, name }: ChatLine, { game }: Session): string {
  if (notice) return t(`notice.${notice}`, { name });
  return phrase ? (game.phrase?.(phrase) ?? phrase) : (text ?? "");
}

/** A line keeps the name that its speaker had, except that a bot's is translated. */
export function speakerOf({ seat, name }: ChatLine, { state, seating }: Session): string {
  const isBot = state.table.seats.some((info) => info.seat === seat && info.level && info.name === name);
  return isBot ? nameOf(seating.players, seat) : name;
}

export function Chat({ session }: { session: Session }) {
  const [draft, setDraft] = useState("");
  const lines = session.connection.chat.value;
  async function send(event: Event) {
    event.preventDefault();
    const text = draft.trim();
    if (!text) return;
    setDraft("");
    if (!(await say(session, { text }))) setDraft((draft) => draft || text);
  }
  return (
    <div class="chat">
      <Scroller label={t("chat")}>
        {lines.length === 0 && <p class="hint">{t("chatEmpty")}</p>}
        <ol class="log">
          {lines.map((line) => (
            <li key={line.number} data-seat={line.seat} class={line.notice ? "chat-notice" : "chat-line"}>
              <SeatBadge seat={line.seat} />
              <span>
                {!line.notice && <bdi class="chat-speaker">{speakerOf(line, session)}</bdi>}{" "}
                <bdi>{wordsOf(line, session)}</bdi>
              </span>
            </li>
          ))}
        </ol>
      </Scroller>
      {session.state.seat && (
        <form class="chat-form" onSubmit={send}>
          <input
            class="input"
            aria-label={t("message")}
            placeholder={t("message")}
            maxLength={500}
            enterkeyhint="send"
            value={draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
          <Button type="submit" glyph="arrow" label={t("send")} />
        </form>
      )}
    </div>
  );
}
