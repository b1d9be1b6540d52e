import { signal } from "@preact/signals";

// The same width as in room.css.
const wideScreen = matchMedia("(min-width: 900px)");
export const isWide = signal(wideScreen.matches);
wideScreen.addEventListener("change", () => {
  isWide.value = wideScreen.matches;
});
