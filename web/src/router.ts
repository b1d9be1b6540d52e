import { signal } from "@preact/signals";

// Routes live in the fragment, so that the page works under any path and a personal link's key reaches no log.

/** A route ends at the first sign that none can hold: messengers pass links on with punctuation or `?fbclid=x` added. */
export function readRoute(fragment: string): string[] {
  const [, path = ""] = fragment.replace(/%2F/gi, "/").match(/^#([\w/-]*)/) ?? [];
  return path.split("/").filter(Boolean);
}

const current = () => readRoute(location.hash);

/** `#/table/abc` is `["table", "abc"]`. */
export const route = signal(current());

addEventListener("hashchange", () => {
  route.value = current();
});

export const href = (...path: (string | number)[]) => `#/${path.join("/")}`;

export function go(...path: (string | number)[]): void {
  location.hash = href(...path);
}

/** Like `go`, but leaves no trace of the present address in the history. */
export function redirect(...path: (string | number)[]): void {
  history.replaceState(null, "", href(...path));
  route.value = current();
}

/** A whole address, for sending to someone. It leaves out any query that the present one has picked up. */
export const link = (...path: (string | number)[]) => location.origin + location.pathname + href(...path);
