import { effect, type Signal, signal } from "@preact/signals";

type Area = "localStorage" | "sessionStorage";

// A browser may refuse storage altogether, and then even naming it throws.

function read<T>(area: Area, key: string): T | null {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Whether it was stored. Undefined removes the key. */
function write(area: Area, key: string, value: unknown): boolean {
  try {
    if (value === undefined) window[area].removeItem(key);
    else window[area].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

interface Overflow<T> {
  /** Joins what only this tab holds with what the tabs share. By default this tab's value wins. */
  merge?: (own: T, shared: T) => T;
  /** Called when a change won't outlive this tab. */
  onFull?: () => void;
}

/**
 * A signal that outlives the page and is shared by its tabs. Call it once for a name, at the top of a module.
 * When local storage is full, the value goes to the tab's own storage, which has a separate quota and survives a reload.
 */
export function stored<T>(name: string, fallback: T, { merge = (own) => own, onFull }: Overflow<T> = {}): Signal<T> {
  // Servers under different paths of one host share its storage.
  const key = `dragontable:${location.pathname.replace(/index\.html$/, "")}:${name}`;
  function load(): T | null {
    const [own, shared] = [read<T>("sessionStorage", key), read<T>("localStorage", key)];
    return own !== null && shared !== null ? merge(own, shared) : (own ?? shared);
  }
  let saved = load() ?? fallback;
  let lastLoaded = JSON.stringify(load());
  const value = signal(saved);
  effect(() => {
    if (value.value === saved) return;
    saved = value.value;
    const isShared = write("localStorage", key, saved);
    write("sessionStorage", key, isShared ? undefined : saved);
    lastLoaded = JSON.stringify(load());
    if (!isShared) onFull?.();
  });
  function refresh() {
    const latest = load();
    if (latest === null || JSON.stringify(latest) === lastLoaded) return;
    lastLoaded = JSON.stringify(latest);
    saved = latest;
    value.value = latest;
  }
  // A tab that was put away hears of no change, and must not write back what it remembers.
  for (const event of ["storage", "pageshow", "visibilitychange"]) addEventListener(event, refresh, true);
  return value;
}

const TABLES_KEPT = 100;

/** A value for each of the tables that were last given one. As with `stored`, call it once for a name. */
export function storedByTable<T>(name: string) {
  const latestFirst = stored<[table: string, value: T][]>(name, []);
  return {
    get: (table?: string | null) => latestFirst.value.find(([id]) => id === table)?.[1],
    set(table: string, value: T): void {
      const others = latestFirst.value.filter(([id]) => id !== table);
      latestFirst.value = [[table, value], ...others.slice(0, TABLES_KEPT - 1)];
    },
  };
}
