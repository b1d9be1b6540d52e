import type { ComponentChildren } from "preact";
import { href } from "../router";
import type { Origin } from "../wire.gen";
import { t } from "./text";

/** Every seat is told when someone may know the deal. */
export function OriginNote({ origin }: { origin: Origin | null }) {
  if (!origin) return null;
  const { kind, id, lines } = origin;
  const game = (parts: ComponentChildren) => (id ? <a href={href("review", id, "line", lines)}>{parts}</a> : parts);
  return <p class="hint origin">{t.rich(`origin.${kind}`, { game })}</p>;
}
