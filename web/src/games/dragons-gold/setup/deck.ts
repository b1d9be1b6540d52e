import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, api } from "../../../net/http";
import { stored } from "../../../storage";
import type { Dragon, GoldOptions } from "../../../wire.gen";

export const COLUMNS = ["strength", "shown", "hidden"] as const;

/** One dragon's cells in the grid, as typed. */
export type Row = readonly string[];

interface Draft {
  text: string;
  rows: readonly Row[];
  /** Whether the text was written from the grid, and not the grid read from the text. */
  isFromGrid: boolean;
  /** What the server read, or null until it has accepted the draft. */
  deck: Dragon[] | null;
  /** The draft is kept while the built-in dragons are used. */
  isInUse: boolean;
}

const EMPTY: Draft = { text: "", rows: [], isFromGrid: false, deck: null, isInUse: false };
const TYPING_PAUSE_MS = 400;

const saved = stored<Draft | null>("dragons-gold.deck", null);

const rowsOf = (deck: readonly Dragon[]) => deck.map((dragon) => COLUMNS.map((column) => String(dragon[column])));
const textOf = (rows: readonly Row[]) => rows.map((row) => (row.some(Boolean) ? row.join(", ") : "")).join("\n");

function draftOf(deck: Dragon[]): Draft {
  const rows = rowsOf(deck);
  return { text: textOf(rows), rows, isFromGrid: true, deck, isInUse: true };
}

/** A row that is still being filled in needs no request. */
function findGap(rows: readonly Row[]): ApiError | null {
  const index = rows.findIndex((row) => row.some(Boolean) && !row.every(Boolean));
  const column = COLUMNS[rows[index]?.indexOf("") ?? -1];
  return column
    ? new ApiError("bad_option", "", { reason: "deck.missing", line: index + 1, values: { column } })
    : null;
}

async function read(source: Blob): Promise<Dragon[]> {
  const { dragons } = await api<GoldOptions>("POST", "games/dragons-gold/options/dragons", { body: source });
  return dragons ?? [];
}

/** The player's own deck, kept on this device. Only the server reads decks, so that there is one reader. */
export function useDeck(lastUsed?: Dragon[] | null) {
  const [initial] = useState(() => (lastUsed ? draftOf(lastUsed) : EMPTY));
  const draft = saved.value ?? initial;
  const [problem, setProblem] = useState<{ error: unknown; isOfFile: boolean } | null>(null);
  const [attempt, setAttempt] = useState(0);
  const changes = useRef(0);
  const change = (part: Partial<Draft>) => {
    changes.current++;
    setProblem(null);
    saved.value = { ...(saved.peek() ?? initial), ...part };
  };

  useEffect(() => {
    if (!draft.isInUse || draft.deck) return;
    const gap = draft.isFromGrid && findGap(draft.rows);
    let isCurrent = true;
    const timer = setTimeout(async () => {
      try {
        if (gap) throw gap;
        // The byte-order mark spares the server from guessing the encoding of a short text.
        const deck = await read(new Blob(["\ufeff", draft.text]));
        if (isCurrent) saved.value = { ...draft, deck, rows: draft.isFromGrid ? draft.rows : rowsOf(deck) };
      } catch (error) {
        if (isCurrent) setProblem({ error, isOfFile: false });
      }
    }, TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [draft, attempt]);

  const [isUploading, setIsUploading] = useState(false);
  async function upload(file: Blob) {
    const started = ++changes.current;
    setIsUploading(true);
    try {
      const deck = await read(file);
      if (changes.current === started) change(draftOf(deck));
    } catch (error) {
      if (changes.current === started) setProblem({ error, isOfFile: true });
    }
    setIsUploading(false);
  }

  return {
    draft,
    problem,
    isValid: !problem && !isUploading && (!draft.isInUse || draft.deck !== null),
    upload,
    type: (text: string) => change({ text, isFromGrid: false, deck: null, isInUse: !!text.trim() }),
    edit: (rows: readonly Row[]) =>
      change({ text: textOf(rows), rows, isFromGrid: true, deck: null, isInUse: rows.length > 0 }),
    setInUse: (isInUse: boolean) => change({ isInUse }),
    retry() {
      setProblem(null);
      setAttempt(attempt + 1);
    },
  };
}
