import { language } from "../i18n";
import type { Mark } from "../wire.gen";
import { t } from "./text";

export const MARKS = ["inaccuracy", "mistake", "blunder"] as const;
const SIGNS: Record<Mark, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

const formats = new Map<string, Intl.NumberFormat>();

function format(figure: number, digits: number, signDisplay: "auto" | "exceptZero"): string {
  const key = `${language.value} ${digits} ${signDisplay}`;
  const options = { style: "percent", minimumFractionDigits: digits, signDisplay } as const;
  const made = formats.get(key) ?? new Intl.NumberFormat(language.value, options);
  formats.set(key, made);
  return made.format(figure).replace("-", "−");
}

export const percent = (figure: number, digits = 0) => format(figure, digits, "auto");
export const signed = (figure: number, digits = 0) => format(figure, digits, "exceptZero");

/** A gain or a loss. Its sign says which, as well as its colour. */
export function Swing({ of, digits }: { of: number; digits?: number }) {
  const text = signed(of, digits);
  const sense = text.includes("+") ? "gain" : text.includes("−") ? "loss" : "none";
  return <span class={`review-swing review-swing-${sense}`}>{text}</span>;
}

/** `silent` where the mark's name stands beside it. */
export function MarkSign({ mark, silent }: { mark: Mark; silent?: boolean }) {
  return (
    <span class="review-mark" data-mark={mark} role="img" aria-label={t(mark)} aria-hidden={silent}>
      {SIGNS[mark]}
    </span>
  );
}
