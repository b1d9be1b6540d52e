import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The text size that boards are drawn for, and the least room that they need, in pixels. */
const DESIGN = { text: 16, width: 320, height: 530 };

/** A board is laid out in pixels, so it follows a larger default text size by growing as a whole, while it fits. */
function useZoom(frame: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const fit = () => {
      const text = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      const { offsetWidth: width, offsetHeight: height } = element;
      const zoom = Math.min(text / DESIGN.text, width / DESIGN.width, height / DESIGN.height);
      element.style.setProperty("--zoom", String(Math.max(1, zoom)));
    };
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
}

/** When the control that has the focus goes away or is disabled, the board's `data-prompt` element takes it. */
function useKeptFocus(frame: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    let focused = document.activeElement;
    const remember = () => {
      focused = document.activeElement;
    };
    const observer = new MutationObserver(() => {
      const isGone = focused && (!focused.isConnected || focused.matches(":disabled"));
      const isLost = document.activeElement === document.body || document.activeElement === focused;
      if (!isGone || !isLost) return;
      (frame.current?.querySelector<HTMLElement>("[data-prompt]") ?? frame.current)?.focus({ preventScroll: true });
    });
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    addEventListener("focusin", remember);
    return () => {
      observer.disconnect();
      removeEventListener("focusin", remember);
    };
  }, []);
}

/** The size container that a game's board fills. Its parent, a grid or a flex column, decides how large it is. */
export function BoardFrame({ children }: { children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  useZoom(frame);
  useKeptFocus(frame);
  return (
    <div ref={frame} class="board-room" tabIndex={-1}>
      <div class="board-frame">{children}</div>
    </div>
  );
}
