import type { Frame, Replay } from "../wire.gen";

/** A value after one of the server's patches, which review/patches.py describes. What is unchanged is shared. */
function patched<T>(old: T, patch: unknown): T {
  if (patch === undefined) return old;
  if (Array.isArray(patch)) return patch[0];
  const parts = patch as Record<string, unknown>;
  if (Array.isArray(old)) {
    return Array.from({ length: Number(parts.length) }, (_, place) => {
      const part = parts[place];
      return typeof part === "number" ? old[part] : patched(old[place], part);
    }) as T;
  }
  const fields = Object.entries(parts).map(([key, part]) => [key, patched(old[key as keyof T], part)]);
  return { ...old, ...Object.fromEntries(fields) };
}

/** A compact replay with all its frames. */
export function expand({ changes = [], ...replay }: Replay): Replay {
  const frames = [...replay.frames];
  for (const { view, secrets, ...rest } of changes) {
    const last = frames.at(-1) as Frame;
    frames.push({ ...rest, view: patched(last.view, view), secrets: patched(last.secrets, secrets) });
  }
  return { ...replay, frames };
}
