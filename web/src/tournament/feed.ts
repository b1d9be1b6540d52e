// A tournament's state, kept up to date by a request that the server answers when something changes.
import { batch, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { ApiError, api, randomId } from "../net/http";
import { stored } from "../storage";
import type { TournamentState } from "../wire.gen";
import { playingAt } from "./links/following";

const RETRY_MS = 2000;
/** The server answers within 20 s, even if nothing has changed. */
const PATIENCE_MS = 30_000;
/** Each answer is the whole state, so a large tournament's are spaced out, and more so for someone in a game. */
const GAP_MS = { least: 250, eachPlayer: 8, inGame: 10_000 };
const WAKE_EVENTS = ["visibilitychange", "online", "offline", "pageshow", "resume"];

/** Browsers give all tabs together six connections to a server, so of the hidden tabs only the last seen one asks. */
const lastSeenTab = stored("tournamentTab", "");
const thisTab = randomId();
addEventListener("pagehide", () => {
  if (lastSeenTab.peek() === thisTab) lastSeenTab.value = "";
});

function mayAsk(): boolean {
  if (!document.hidden || !lastSeenTab.peek()) lastSeenTab.value = thisTab;
  return lastSeenTab.peek() === thisTab;
}

export const tournamentPath = (id: string, ...rest: string[]) =>
  ["tournaments", ...[id, ...rest].map(encodeURIComponent)].join("/");

type Tables = "whole" | "latest";

export class Feed {
  readonly state = signal<TournamentState | null>(null);
  /** When the next round begins, by this device's `Date.now()`. */
  readonly nextRoundAt = signal<number | null>(null);
  readonly isLive = signal(true);
  readonly refusal = signal<ApiError | null>(null);
  /** Whether `state` has the tables of every round, and not only the latest. */
  readonly isWhole = signal(false);
  private readonly users = { whole: 0, latest: 0 };
  private asking = new AbortController();
  private next?: ReturnType<typeof setTimeout>;
  private stopWatchingPlay?: () => void;

  constructor(
    readonly id: string,
    private readonly anonymous = false,
  ) {}

  get isUsed(): boolean {
    return this.users.whole + this.users.latest > 0;
  }

  hold(tables: Tables): void {
    const wasUsed = this.isUsed;
    this.users[tables] += 1;
    if (!wasUsed) {
      for (const name of WAKE_EVENTS) addEventListener(name, this.refresh, true);
      // This also makes the first request.
      this.stopWatchingPlay = playingAt.subscribe(this.refresh);
    } else if (tables === "whole") this.refresh();
  }

  release(tables: Tables): void {
    this.users[tables] -= 1;
    if (this.isUsed) return;
    for (const name of WAKE_EVENTS) removeEventListener(name, this.refresh, true);
    this.stopWatchingPlay?.();
    this.cancel();
  }

  /** Asks afresh, because a waiting request may have died unnoticed, and doesn't see a change of who is asking. */
  readonly refresh = () => this.ask();

  /** Posts to one of the tournament's routes, and resolves once the state shows it. */
  async post(path: string[], body: object = {}): Promise<void> {
    await api("POST", tournamentPath(this.id, ...path), { body });
    await this.refresh();
  }

  private cancel(): void {
    clearTimeout(this.next);
    this.asking.abort();
  }

  private async ask(after?: string): Promise<void> {
    this.cancel();
    if (!this.isUsed) return;
    if (this.state.peek() && !this.anonymous && !mayAsk()) return this.askLater(RETRY_MS, after);
    const asking = new AbortController();
    this.asking = asking;
    const timeout = setTimeout(() => asking.abort(), PATIENCE_MS);
    const isWhole = this.users.whole > 0;
    const query = new URLSearchParams({ ...(after && { after }), ...(!isWhole && { tables: "latest" }) });
    const path = `${tournamentPath(this.id)}?${query}`;
    const call = { signal: asking.signal, anonymous: this.anonymous };
    const answer = await api<TournamentState>("GET", path, call).catch((error: ApiError) => error);
    clearTimeout(timeout);
    if (asking !== this.asking || !this.isUsed) return;
    if (answer instanceof ApiError) this.fail(answer);
    else this.take(answer, isWhole);
  }

  private askLater(ms: number, after?: string): void {
    this.next = setTimeout(() => this.ask(after), ms);
  }

  private fail(error: ApiError): void {
    if (error.code === "not_found") this.refusal.value = error;
    else {
      this.isLive.value = false;
      // The spread keeps everyone from coming back to a restarted server at once.
      this.askLater(RETRY_MS * (0.5 + Math.random()));
    }
  }

  private take(state: TournamentState, isWhole: boolean): void {
    const { status, reviews_pending, next_round_in, standings, version } = state;
    batch(() => {
      this.state.value = state;
      this.isWhole.value = isWhole;
      this.nextRoundAt.value = next_round_in === null ? null : Date.now() + next_round_in * 1000;
      this.isLive.value = true;
      this.refusal.value = null;
    });
    const isSettled = status === "over" && reviews_pending === 0;
    const isInGame = playingAt.peek()?.tournament === this.id;
    const gap = GAP_MS.least + GAP_MS.eachPlayer * standings.length;
    this.askLater(isInGame || isSettled ? GAP_MS.inGame : gap, version);
  }
}

const feeds = new Map<string, Feed>();

/** One feed serves all the parts of the page that show a tournament. An `anonymous` one asks as a stranger. */
export function useFeed(id: string, tables: Tables, anonymous = false): Feed {
  const key = `${id} ${anonymous}`;
  const feed = useMemo(() => feeds.get(key) ?? new Feed(id, anonymous), [key]);
  useLayoutEffect(() => {
    feeds.set(key, feed);
    feed.hold(tables);
    return () => {
      feed.release(tables);
      if (!feed.isUsed) feeds.delete(key);
    };
  }, [feed]);
  return feed;
}
