import { useEffect, useState } from "preact/hooks";

const PAGE_MS = 8000;
const MOST_IN_ORDER = 3;

/** The page to show at each turn. In a long list the first, with the leaders, comes back every third turn. */
export function pageAt(turn: number, count: number): number {
  if (count <= MOST_IN_ORDER) return turn % count;
  return turn % 3 === 0 ? 0 : 1 + ((turn - Math.ceil(turn / 3)) % (count - 1));
}

/** A list that turns its own pages. */
export function useTurningPages<Item>(items: readonly Item[], most: number) {
  const [turn, setTurn] = useState(0);
  const count = Math.max(1, Math.ceil(items.length / most));
  // Even pages, so that nobody is alone on the last.
  const size = Math.ceil(items.length / count);
  useEffect(() => {
    setTurn(0);
    if (count === 1) return;
    const timer = setInterval(() => setTurn((turn) => turn + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [count === 1]);
  const page = pageAt(turn, count);
  return { page, shown: items.slice(page * size, (page + 1) * size), place: count > 1 && `${page + 1} / ${count}` };
}
