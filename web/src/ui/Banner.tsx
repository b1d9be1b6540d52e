import type { ComponentChildren } from "preact";
import type { Cover } from "../games/types";
import { classes } from "./classes";

/** A game's picture, its title and a line under that. */
export function Banner({ cover, isTall, children }: { cover: Cover; isTall?: boolean; children?: ComponentChildren }) {
  return (
    <div class={classes("box-banner", isTall && "box-banner-tall")}>
      <cover.Art />
      <div class="box-title">
        <h2>{cover.title()}</h2>
        {children && <p>{children}</p>}
      </div>
    </div>
  );
}
