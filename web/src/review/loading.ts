import { useEffect, useRef, useState } from "preact/hooks";
import { loadGame } from "../games/registry";
import type { Game } from "../games/types";
import { api, sleep, tablePath } from "../net/http";
import { me } from "../net/player";
import { tryTo } from "../net/problems";
import { ticketFor } from "../net/tickets";
import type { Seat } from "../ui/seats";
import type { Replay, Review, ReviewProgress, TableInfo, TableState } from "../wire.gen";
import { expand } from "./frames";
import { type GameReview, loadGameReview } from "./games";

const POLL_MS = 700;
const FIRST_POLL_MS = 250;
const UPLOAD_ID = /^[0-9a-f]{24}$/;

export const reviewPath = (id: string, ...rest: string[]) => ["reviews", encodeURIComponent(id), ...rest].join("/");

/** All that is needed to draw a game, without its analysis. */
export interface Subject {
  id: string;
  /** Face up, from the reader's side of the table. */
  replay: Replay;
  /** The reader's seat, if they played in it. */
  ownSeat: Seat | null;
  /** Null for an uploaded record. */
  table: TableInfo | null;
  game: Game;
  words: GameReview;
}

async function fetchReplay(id: string, seat: Seat | null, faceUp: boolean): Promise<Replay> {
  const query = new URLSearchParams({ ...(seat && { seat }), face_up: String(faceUp), compact: "true" });
  return expand(await api("GET", `${reviewPath(id, "replay")}?${query}`, { retry: true }));
}

/** A review can do without its table, which tells only the reader's seat, the faces, the bots' levels and any forfeit. */
async function findTable(id: string): Promise<TableState | null> {
  if (UPLOAD_ID.test(id)) return null;
  return api<TableState>("GET", tablePath(id), { token: ticketFor(id).token }).catch(() => null);
}

export async function loadSubject(id: string): Promise<Subject> {
  const state = await findTable(id);
  const ownSeat =
    state?.seat ?? state?.table.seats.find(({ player }) => player && player === me.value?.id)?.seat ?? null;
  const replay = await fetchReplay(id, ownSeat, true);
  const [game, words] = await Promise.all([loadGame(replay.game), loadGameReview(replay.game)]);
  return { id, replay, ownSeat, table: state?.table ?? null, game, words };
}

/** The game as a seat saw it, or face up for null. Undefined while it is on its way. */
export function useReplay({ id, replay }: Subject, seat: Seat | null, onFail: () => void): Replay | undefined {
  const [bySeat, setBySeat] = useState<Partial<Record<Seat, Replay>>>({});
  useEffect(() => {
    if (!seat || bySeat[seat]) return;
    const arrival = fetchReplay(id, seat, false).then((seen) => setBySeat((known) => ({ ...known, [seat]: seen })));
    tryTo(arrival).then((arrived) => arrived || onFail());
  }, [seat]);
  return seat ? bySeat[seat] : replay;
}

export const isComplete = (review: Review | null) => review !== null && review.moves.length === review.length;

/** The review, as it fills in. */
export function useReview(id: string) {
  const [review, setReview] = useState<Review | null>(null);
  const [error, setError] = useState<unknown>(null);
  const isOpen = useRef(true);
  const follow = async () => {
    setError(null);
    try {
      while (isOpen.current) {
        const progress = await api<ReviewProgress>("GET", reviewPath(id), { retry: true });
        if (progress.review) setReview(progress.review);
        if (isComplete(progress.review)) return;
        await sleep(progress.review?.moves.length ? POLL_MS : FIRST_POLL_MS);
      }
    } catch (failure) {
      setError(failure);
    }
  };
  useEffect(() => {
    follow();
    return () => {
      isOpen.current = false;
    };
  }, []);
  return { review, error, retry: follow };
}
