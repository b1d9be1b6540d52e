import { signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import { type ComponentChildren, Fragment, h } from "preact";
import { stored } from "../storage";
import { closestLanguage, LANGUAGES } from "./languages";

type Messages = Record<string, string>;
type Files = Record<string, () => Promise<unknown>>;

export interface Translate<Key extends string> {
  (key: Key, values?: Record<string, string | number | boolean | null | undefined>): string;
  /** For messages with `<b>` in them, or with elements among their values. */
  rich(
    key: Key,
    values?: Record<string, ComponentChildren | ((parts: ComponentChildren) => ComponentChildren)>,
  ): ComponentChildren;
  /** For a key that comes from outside, such as the server's code for an error. */
  has(key: string): key is Key;
}

const chosen = stored<string | null>("language", null);
export const language = signal(closestLanguage([chosen.value ?? "", ...navigator.languages], LANGUAGES));

const loaded = new Map<Files, Record<string, Messages>>();

/** Fetches what is missing of the messages of every module imported so far. */
export async function loadMessages(tag = language.value): Promise<void> {
  await Promise.all(
    [...loaded].map(async ([files, byLanguage]) => {
      const file = files[`./messages/${tag}.json`] ?? files["./messages/en.json"];
      if (file) byLanguage[tag] ??= ((await file()) as { default: Messages }).default;
    }),
  );
}

export async function chooseLanguage(tag: string): Promise<void> {
  chosen.value = tag;
  await loadMessages(tag);
  if (chosen.value === tag) language.value = tag;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name written from right to left would otherwise change places with the figures and names beside it. */
const isolated = <T>(value: T) =>
  typeof value === "string" && RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;

const formats = new Map<string, IntlMessageFormat>();

function compiled(message: string): IntlMessageFormat {
  const key = `${language.value} ${message}`;
  const format = formats.get(key) ?? new IntlMessageFormat(message, language.value);
  formats.set(key, format);
  return format;
}

/**
 * The `t` of one folder: `translator<typeof en>(import.meta.glob("./messages/*.json"))`.
 * Messages are in ICU format. Values are never parsed, so a player's name stays text.
 */
export function translator<English>(files: Files): Translate<keyof English & string> {
  const byLanguage: Record<string, Messages> = {};
  loaded.set(files, byLanguage);
  const find = (key: string) => (byLanguage[language.value] ?? Object.values(byLanguage)[0])?.[key];
  const format = (key: string, values: object = {}) =>
    compiled(find(key) ?? key).format<ComponentChildren>(
      Object.fromEntries(Object.entries(values).map(([name, value]) => [name, isolated(value)])),
    );
  return Object.assign((key: string, values?: object) => String(format(key, values)), {
    rich: (key: string, values?: object) =>
      h(Fragment, null, ...[format(key, { b: (parts: ComponentChildren) => h("b", null, parts), ...values })].flat()),
    has: (key: string): key is keyof English & string => find(key) !== undefined,
  });
}

/** "Ann, Bo and Cy", in the reader's language. */
export function listOf(items: readonly string[], type: "conjunction" | "disjunction" | "unit" = "conjunction"): string {
  return new Intl.ListFormat(language.value, { type }).format(items.map(isolated));
}

const UNITS = [
  ["day", 86_400, 2],
  ["hour", 3600, 1],
  ["minute", 60, 2],
] as const;

type Width = "long" | "short" | "narrow";

const inUnit = (count: number, unit: string, unitDisplay: Width) =>
  new Intl.NumberFormat(language.value, { style: "unit", unit, unitDisplay }).format(count);

/** "90 seconds" or "3 hours", in the largest unit that says it well. */
export function duration(seconds: number, unitDisplay: Width = "long"): string {
  const [unit, size] = UNITS.find(([, size, least]) => seconds >= size * least) ?? ["second", 1];
  return inUnit(Math.round(seconds / size), unit, unitDisplay);
}

/** "2 days 5 hr" or "42 sec". It is rounded down, so it never promises more than there is. */
export function timeLeft(seconds: number, unitDisplay: Width = "short"): string {
  const parts: string[] = [];
  let rest = seconds;
  const units = [...UNITS, ["second", 1, 0] as const];
  const first = units.findIndex(([, size, least]) => seconds >= size * least);
  for (const [unit, size] of units.slice(first, first + 2)) {
    const count = Math.floor(rest / size);
    rest -= count * size;
    if (count || !parts.length) parts.push(inUnit(count, unit, unitDisplay));
  }
  return parts.join(" ");
}
