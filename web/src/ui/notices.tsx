import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

const SPOKEN_LINES = 12;
let count = 0;
const spoken = signal<{ id: number; text: string }[]>([]);
const shown = signal<{ id: number; text: string } | null>(null);

/** Says something to a screen reader, after whatever it is saying now. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(1 - SPOKEN_LINES), { id: ++count, text }];
}

/** Shows a line for a few seconds, above everything, and announces it. */
export function toast(text: string): void {
  const id = ++count;
  shown.value = { id, text };
  announce(text);
  setTimeout(
    () => {
      if (shown.peek()?.id === id) shown.value = null;
    },
    3000 + 40 * text.length,
  );
}

/** A modal dialog silences the rest of the page, so each has one of these too. */
export function LiveRegion() {
  const before = useRef(count);
  return (
    <div class="sr-only" aria-live="polite" data-testid="announcer">
      {spoken.value.map(({ id, text }) => id > before.current && <p key={id}>{text}</p>)}
    </div>
  );
}

export function Toast() {
  const element = useRef<HTMLDivElement>(null);
  // As a popover it lies above an open dialog.
  useLayoutEffect(() => element.current?.showPopover?.(), [shown.value]);
  return (
    shown.value && (
      <div key={shown.value.id} ref={element} class="toast" popover="manual" aria-hidden="true">
        {shown.value.text}
      </div>
    )
  );
}
