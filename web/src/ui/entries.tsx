// The lists of the home page: games, challenges, tournaments and tables.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./Button";
import { classes } from "./classes";
import { Glyph, Icon } from "./Icon";
import { t } from "./text";
import "./entries.css";

interface EntryProps {
  icon?: string;
  title: ComponentChildren;
  about?: ComponentChildren;
  /** It waits for this player. */
  isDue?: boolean;
  /** Makes all of it a link. */
  href?: string;
  class?: string;
  /** A link's status, or else the entry's buttons. */
  children?: ComponentChildren;
}

export function Entry({ icon, title, about, isDue, href, class: more, children }: EntryProps) {
  const Tag = href ? "a" : "div";
  return (
    <Tag class={classes("entry", isDue && "entry-due", more)} href={href}>
      {icon && <Icon of={icon} class="entry-icon" />}
      <span class="entry-about">
        <b>{title}</b>
        {about && <small>{about}</small>}
      </span>
      {children && <span class={href ? "entry-status" : "entry-actions"}>{children}</span>}
      {href && <Glyph name="next" />}
    </Tag>
  );
}

interface EntriesProps<T> {
  title: string;
  items: readonly T[];
  keyOf: (item: T) => string;
  /** How many it shows until it is asked for all. */
  atFirst?: number;
  /** Beside the title. */
  link?: ComponentChildren;
  /** Under the list. */
  note?: ComponentChildren;
  children: (item: T) => ComponentChildren;
}

/** Nothing at all if it has neither items nor a note. */
export function Entries<T>({ title, items, keyOf, atFirst, link, note, children }: EntriesProps<T>) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? items : items.slice(0, atFirst);
  if (items.length === 0 && !note) return null;
  return (
    <section class="entries" aria-label={title}>
      <div class="entries-head">
        <h2>{title}</h2>
        {link}
      </div>
      <ul class="entries-list">
        {shown.map((item) => (
          <li key={keyOf(item)}>{children(item)}</li>
        ))}
      </ul>
      {shown.length < items.length && (
        <Button kind="quiet" glyph="down" onClick={() => setShowsAll(true)}>
          {t("showAll", { count: items.length })}
        </Button>
      )}
      {note}
    </section>
  );
}
