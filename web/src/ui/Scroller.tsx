import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** Stays at its end as lines are added, unless the reader has scrolled back. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  const box = useRef<HTMLElement>(null);
  const follows = useRef(true);
  const follow = () => {
    if (follows.current) box.current?.scrollTo(0, box.current.scrollHeight);
  };
  useLayoutEffect(follow);
  // A dialog has no size until after its content is drawn.
  useEffect(follow, []);
  return (
    <section
      ref={box}
      class="scroller"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        follows.current = scrollHeight - scrollTop - clientHeight < 40;
      }}
    >
      {children}
    </section>
  );
}
