import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "./Button";
import { t } from "./text";

export function Spinner() {
  return <div class="spinner" role="status" aria-label={t("loading")} />;
}

export function LoadFailed() {
  return (
    <div class="empty" role="alert">
      <p>{t("loadFailed")}</p>
      <Button onClick={() => location.reload()}>{t("reload")}</Button>
    </div>
  );
}

interface LoadedProps<T> {
  load: () => Promise<T>;
  /** Shows nothing while it waits, or if it fails. */
  quietly?: boolean;
  children: (value: T) => ComponentChildren;
}

/** Waits for code that is fetched on demand. It loads once: give it a `key` to load something else. */
export function Loaded<T>({ load, quietly, children }: LoadedProps<T>) {
  const [state, setState] = useState<{ value: T } | "loading" | "failed">("loading");
  useEffect(() => {
    load().then(
      (value) => setState({ value }),
      () => setState("failed"),
    );
  }, []);
  if (quietly && typeof state === "string") return null;
  if (state === "loading") return <Spinner />;
  return state === "failed" ? <LoadFailed /> : children(state.value);
}
