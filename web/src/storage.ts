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
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    saved = read(key, fallback);
    value.value = saved;
  });
  return value;
}
