import { effect, type Signal, signal } from "@preact/signals";

// A browser may refuse storage altogether. The page then works until it is reloaded.

function read<T>(key: string, fallback: T): T {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {}
}

/** A signal that outlives the page and is shared by its tabs. Call it once for a name, at the top of a module. */
export function stored<T>(name: string, fallback: T): Signal<T> {
  // Servers under different paths of one host share its storage.
  const key = `dragontable:${location.pathname.replace(/index\.html$/, "")}:${name}`;
  let saved = read(key, fallback);
  const value = signal(saved);
  effect(() => {
    if (value.value === saved) return;
    saved = value.value;
    write(key, saved);
  });
  function refresh() {
    const latest = read(key, saved);
    if (JSON.stringify(latest) === JSON.stringify(saved)) return;
    saved = latest;
    value.value = latest;
  }
  // A tab that was put away hears of no change, and must not write back what it remembers.
  for (const event of ["storage", "pageshow", "visibilitychange"]) addEventListener(event, refresh, true);
  return value;
}
