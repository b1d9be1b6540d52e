import { classes } from "./classes";

/** A drawing from `import troll from "icon:troll"`, 1em square, in the text's colour. Decoration unless labelled. */
export function Icon({ of, label, class: extra }: { of: string; label?: string; class?: string }) {
  return (
    <svg class={classes("icon", extra)} viewBox="0 0 512 512" role="img" aria-label={label} aria-hidden={!label}>
      <path d={of} />
    </svg>
  );
}

const GLYPHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  arrow: "M4 12h15M13 6l6 6-6 6",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  chat: "M5 5h14a1 1 0 011 1v9a1 1 0 01-1 1h-8l-4 4v-4H5a1 1 0 01-1-1V6a1 1 0 011-1z",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 16.8v.1",
  bell: "M5 17h14l-1.5-2.5V10a5.5 5.5 0 00-11 0v4.5zM10 20h4M12 3v1.5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  download: "M12 4v11M8 11l4 4 4-4M5 20h14",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  keyboard: "M3 7h18v11H3zM7 11h.1M10.4 11h.1M13.7 11h.1M17 11h.1M8 14.5h8",
  speaker: "M4 10v4h3l5 4V6l-5 4zM15.5 9.5a4 4 0 010 5M18 7a7.5 7.5 0 010 10",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  undo: "M9 6l-5 5 5 5M4 11h10a5 5 0 015 5v2",
};
export type GlyphName = keyof typeof GLYPHS;

/** A plain sign for a control. */
export function Glyph({ name }: { name: GlyphName }) {
  return (
    <svg class="icon glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  );
}
