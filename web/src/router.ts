import { signal } from "@preact/signals";

// Routes live in the fragment, so that the page works under any path and a personal link's key reaches no log.

const current = () => location.hash.replace(/^#\/?/, "").split("/").filter(Boolean);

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

/** A whole address, for sending to someone. */
export const link = (...path: (string | number)[]) => new URL(href(...path), location.href).href;
