import { batch, signal } from "@preact/signals";
import type { Clock } from "../ui/Timer";
import type * as wire from "../wire.gen";
import { ApiError, apiUrl, isAway, randomId, tablePath } from "./http";
import { Socket } from "./socket";
import type { Ticket } from "./tickets";

const ANSWER_MS = 3000;
/** A move that takes longer than this is shown as waiting. */
const PROMPT_MS = 1000;
const CHAT_KEPT = 200;
const FINAL_GOODBYES = ["bad_token", "no_such_table", "bad_origin", "unreadable_table"];

interface Command {
  frame: wire.MoveFrame;
  outcome: Promise<void>;
  settle(refusal?: ApiError): void;
  /** The version that shows the move, once it is acknowledged. */
  version?: number;
}

function localClock(clock: wire.Clock | null): (Clock & Pick<wire.Clock, "kind">) | null {
  return (
    clock && {
      kind: clock.kind,
      length: clock.seconds,
      endsAt: Date.now() + 1000 * (clock.starts_in + clock.seconds_left),
      stoppedAt: clock.running ? null : clock.seconds_left,
    }
  );
}

/** One viewer's live picture of a table. */
export class Connection {
  readonly state = signal<wire.TableState | null>(null);
  readonly events = signal<readonly unknown[]>([]);
  readonly chat = signal<readonly wire.ChatLine[]>([]);
  readonly clock = signal<ReturnType<typeof localClock>>(null);
  /** When the seats were last described: their countdowns run from then. */
  readonly seatsAsOf = signal(0);
  readonly isLive = signal(true);
  /** A move that is held up on its way to the server. */
  readonly waitingMove = signal<string | null>(null);
  /** Why the server won't have this viewer. */
  readonly refusal = signal<ApiError | null>(null);
  /** What the host did to cause the refusal, if this viewer was there to be told. */
  readonly dismissal = signal<wire.GoodbyeFrame["reason"]>(null);

  private readonly socket: Socket;
  private readonly commands = new Set<Command>();
  private isLeaving = false;

  /** `shared` is for the spectator of a device with several seats, which the table doesn't count as one. */
  constructor({ id, token, hostToken }: Ticket, shared = false) {
    const hello = { type: "hello", token: token ?? null, host_token: hostToken ?? null, shared } as const;
    this.socket = new Socket(apiUrl(tablePath(id, "socket")), hello, {
      onFrame: (frame) => batch(() => this.receive(frame)),
      onLost: () => {
        this.isLive.value = false;
      },
    });
  }

  /** Settles once the view shows the move. Until then it is sent again, under one id, after every welcome. */
  play(move: string): Promise<void> {
    const twin = [...this.commands].find(({ frame }) => frame.move === move);
    if (twin) return twin.outcome;
    const frame = { type: "move", id: randomId(), move, phase: this.state.peek()?.view?.phase ?? null } as const;
    const overdue = setTimeout(() => this.socket.sync(), ANSWER_MS);
    const showWaiting = () => {
      this.waitingMove.value = move;
    };
    const slow = setTimeout(showWaiting, PROMPT_MS);
    let settle: Command["settle"] = () => {};
    const outcome = new Promise<void>((resolve, reject) => {
      settle = (refusal) => {
        clearTimeout(overdue);
        clearTimeout(slow);
        this.commands.delete(command);
        if (this.waitingMove.peek() === move) this.waitingMove.value = [...this.commands][0]?.frame.move ?? null;
        refusal ? reject(refusal) : resolve();
      };
    });
    const command: Command = { frame, outcome, settle };
    this.commands.add(command);
    if (this.isLive.peek()) this.socket.send(frame);
    else showWaiting();
    return outcome;
  }

  /** While the player is leaving of their own accord, the server's goodbye is no news. */
  async expectGoodbye(request: Promise<unknown>): Promise<void> {
    this.isLeaving = true;
    try {
      await request;
    } catch (error) {
      this.isLeaving = false;
      throw error;
    }
  }

  /** A person is looking at the table, and so needs no alert for it. */
  seen(): void {
    this.socket.send({ type: "seen" });
  }

  close(): void {
    this.socket.close();
  }

  private receive(frame: wire.ServerFrame): void {
    const state = this.state.peek();
    // The socket closes next, and a move goes out again on the new one.
    if ((frame.type === "goodbye" || frame.type === "refused") && isAway(frame)) return;
    if (frame.type === "welcome") this.welcome(frame);
    else if (frame.type === "goodbye") this.goodbye(frame);
    else if (frame.type === "ack" || frame.type === "refused") this.answer(frame);
    else if (state) this.change(state, frame);
    for (const command of this.commands) {
      if (command.version !== undefined && command.version <= (this.state.peek()?.version ?? 0)) command.settle();
    }
  }

  private welcome({ state, events, chat }: wire.WelcomeFrame): void {
    this.state.value = state;
    this.events.value = events;
    this.chat.value = chat;
    this.clock.value = localClock(state.clock);
    this.seatsAsOf.value = Date.now();
    this.isLive.value = true;
    this.refusal.value = null;
    for (const { frame, version } of this.commands) if (version === undefined) this.socket.send(frame);
  }

  private goodbye({ code, message, detail, reason }: wire.GoodbyeFrame): void {
    const isFinal = FINAL_GOODBYES.includes(code);
    if (isFinal) this.close();
    if (this.isLeaving) return;
    this.dismissal.value = reason;
    if (isFinal || !this.state.peek()) this.refusal.value = new ApiError(code, message, detail);
  }

  private answer(frame: wire.AckFrame | wire.RefusedFrame): void {
    const command = [...this.commands].find((command) => command.frame.id === frame.id);
    if (frame.type === "refused") command?.settle(new ApiError(frame.code, frame.message, frame.detail));
    else if (command) command.version = frame.version;
  }

  private change(state: wire.TableState, frame: wire.ServerFrame): void {
    if (frame.type === "update" && frame.events_from === this.events.peek().length) {
      const { version, legal_moves, result, view, clock } = frame;
      this.state.value = { ...state, version, legal_moves, result, view, clock };
      this.clock.value = localClock(clock);
      if (frame.events.length > 0) this.events.value = [...this.events.peek(), ...frame.events];
    } else if (frame.type === "table") {
      this.state.value = { ...state, table: frame.table };
      this.seatsAsOf.value = Date.now();
    } else if (frame.type === "chat") {
      this.chat.value = [...this.chat.peek().slice(1 - CHAT_KEPT), frame.line];
    } else if (frame.type === "update" || (frame.type === "heartbeat" && frame.version !== state.version)) {
      this.socket.sync();
    }
  }
}
