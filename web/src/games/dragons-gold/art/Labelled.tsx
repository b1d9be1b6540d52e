import type { ComponentChildren } from "preact";

/** The inside of a button: a picture for the eye, and words in its place for a screen reader. */
export function Labelled({ as, children }: { as: string; children: ComponentChildren }) {
  return (
    <>
      <span class="sr-only">{as}</span>
      <span class="gold-drawn" aria-hidden="true">
        {children}
      </span>
    </>
  );
}
