import type { ComponentChildren } from "preact";
import { COVERS } from "../games/registry";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import "./finding.css";

interface RowProps {
  game: string;
  title: ComponentChildren;
  about: ComponentChildren;
  /** It waits for this player. */
  isDue?: boolean;
  /** Its buttons. */
  children: ComponentChildren;
}

export function Row({ game, title, about, isDue, children }: RowProps) {
  const icon = COVERS.get(game)?.icon;
  return (
    <li class={classes("offer", isDue && "offer-due")}>
      {icon && <Icon of={icon} class="offer-icon" />}
      <span class="offer-about">
        <b>{title}</b>
        <small>{about}</small>
      </span>
      <span class="offer-actions">{children}</span>
    </li>
  );
}

/** Nothing at all if it has no rows. */
export function Rows({ title, children }: { title: string; children: ComponentChildren[] }) {
  if (children.length === 0) return null;
  return (
    <section class="offers" aria-label={title}>
      <h2>{title}</h2>
      <ul class="offers-list">{children}</ul>
    </section>
  );
}
