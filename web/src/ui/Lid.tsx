import type { ComponentChildren } from "preact";
import type { Cover } from "../games/types";
import { classes } from "./classes";

/** The lid of a game's box: its picture, its title and a line under that. */
export function Lid({ cover, isTall, children }: { cover: Cover; isTall?: boolean; children?: ComponentChildren }) {
  return (
    <div class={classes("box-lid", isTall && "box-lid-tall")}>
      <cover.Art />
      <div class="box-title">
        <h2>{cover.title()}</h2>
        {children && <p>{children}</p>}
      </div>
    </div>
  );
}
