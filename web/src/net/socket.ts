import type { ClientFrame, HelloFrame, ServerFrame } from "../wire.gen";

/** The server's heart beats every five seconds. */
const SILENCE_MS = 12_000;
/** A tick this late means that the page was frozen. */
const FROZEN_MS = 3000;
const TICK_MS = 250;
const WAKE_ANSWER_MS = 1000;
const RETRY_AFTER_MS = [0, 300, 1000, 2000, 4000];
const WAKE_EVENTS = ["visibilitychange", "online", "pageshow", "resume"];

interface Listener {
  onFrame(frame: ServerFrame): void;
  onLost(): void;
}

/** A table's socket that keeps itself open, and asks for everything again whenever it may have missed something. */
export class Socket {
  private socket: WebSocket | null = null;
  private received = 0;
  private failures = 0;
  /** When to give up on the present socket, or to open the next. */
  private deadline = 0;
  private owesWelcome = false;
  private lastTick = Date.now();
  private readonly ticker = setInterval(() => this.tick(), TICK_MS);

  constructor(
    private readonly url: URL,
    private readonly hello: HelloFrame,
    private readonly listener: Listener,
  ) {
    url.protocol = url.protocol.replace("http", "ws");
    for (const name of WAKE_EVENTS) addEventListener(name, this.wake, true);
    this.open();
  }

  send(frame: ClientFrame): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(frame));
  }

  /** A socket can look open long after it has died, so it is replaced unless the welcome comes in time. */
  sync(patience = SILENCE_MS / 3): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    if (!this.owesWelcome) this.send({ type: "sync" });
    this.owesWelcome = true;
    this.deadline = Math.min(this.deadline, Date.now() + patience);
  }

  close(): void {
    clearInterval(this.ticker);
    for (const name of WAKE_EVENTS) removeEventListener(name, this.wake, true);
    this.drop();
  }

  private open(): void {
    const socket = new WebSocket(this.url);
    socket.onopen = () => this.send(this.hello);
    socket.onmessage = (message) => this.receive(JSON.parse(message.data));
    socket.onclose = () => this.lose();
    this.socket = socket;
    this.received = 0;
    this.owesWelcome = true;
    this.deadline = Date.now() + SILENCE_MS;
  }

  private drop(): void {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private lose(): void {
    this.drop();
    this.listener.onLost();
    const pause = RETRY_AFTER_MS[Math.min(this.failures++, RETRY_AFTER_MS.length - 1)] ?? 0;
    // The spread keeps everyone from coming back to a restarted server at once.
    this.deadline = Date.now() + pause * (0.5 + Math.random() / 2);
    if (pause === 0) this.open();
  }

  private receive(frame: ServerFrame): void {
    if (frame.type === "welcome") {
      this.owesWelcome = false;
      this.failures = 0;
    }
    if (!this.owesWelcome) this.deadline = Date.now() + SILENCE_MS;
    if (frame.type === "heartbeat" && frame.sent !== this.received) {
      this.received = frame.sent;
      this.sync();
    }
    this.received += 1;
    this.listener.onFrame(frame);
  }

  private tick(): void {
    const now = Date.now();
    const wasFrozen = Math.abs(now - this.lastTick) > FROZEN_MS;
    this.lastTick = now;
    if (wasFrozen && !document.hidden) this.wake();
    else if (now >= this.deadline) this.socket ? this.lose() : this.open();
  }

  private readonly wake = (): void => {
    if (document.hidden) return;
    this.failures = 0;
    if (this.socket) this.sync(WAKE_ANSWER_MS);
    else this.open();
  };
}
