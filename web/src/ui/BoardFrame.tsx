import type { ComponentChildren } from "preact";

/** The size container that a game's board fills. Its parent, a grid or a flex column, decides how large it is. */
export function BoardFrame({ children }: { children: ComponentChildren }) {
  return <div class="board-frame">{children}</div>;
}
