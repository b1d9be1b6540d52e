import { useLayoutEffect } from "preact/hooks";

/** Controls that need the arrow keys themselves, and dialogs, behind which the board must keep still. */
const BUSY = "dialog, select, textarea, input:not([type=range])";

/** Left and right step, with Shift to the next of the `stops`; Home and End go to the ends. */
export function useStepKeys(
  length: number,
  stops: readonly number[],
  step: ((to: (from: number) => number) => void) | null,
) {
  useLayoutEffect(() => {
    if (!step) return;
    const onKey = (event: KeyboardEvent) => {
      if (event.altKey || event.ctrlKey || event.metaKey || (event.target as Element).closest?.(BUSY)) return;
      const targets: Record<string, (from: number) => number> = {
        ArrowLeft: (from) => (event.shiftKey ? (stops.findLast((stop) => stop < from) ?? 0) : from - 1),
        ArrowRight: (from) => (event.shiftKey ? (stops.find((stop) => stop > from) ?? length) : from + 1),
        Home: () => 0,
        End: () => length,
      };
      const target = targets[event.key];
      if (!target) return;
      event.preventDefault();
      step(target);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
