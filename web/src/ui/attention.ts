// Whether a person is at the page.

export const SIGNS_OF_LIFE = ["pointerdown", "pointermove", "keydown", "wheel", "focus", "visibilitychange"];

let touchedAt = Date.now();

function note({ type, target }: Event): void {
  // The page moves the focus by itself too.
  if (!document.hidden && (type !== "focus" || target === window)) touchedAt = Date.now();
}

for (const sign of SIGNS_OF_LIFE) addEventListener(sign, note, { capture: true, passive: true });

/** Since the page was loaded, touched or brought into sight. */
export const idleSeconds = () => (Date.now() - touchedAt) / 1000;
