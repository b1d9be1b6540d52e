/** A language exists when the shared components have messages in it. */
export const LANGUAGES = Object.keys(import.meta.glob("../ui/messages/*.json")).map((path) =>
  path.replace(/^.*\/|\.json$/g, ""),
);

function locale(tag: string): Intl.Locale | null {
  try {
    return new Intl.Locale(tag).maximize();
  } catch {
    return null;
  }
}

/** The first of the reader's languages that we have, in the same script if possible: zh-TW and zh-HK find zh-Hant. */
export function closestLanguage(wanted: readonly string[], offered: readonly string[]): string {
  for (const want of wanted.map(locale)) {
    const same = offered.filter((tag) => locale(tag)?.language === want?.language);
    const best = same.find((tag) => locale(tag)?.script === want?.script) ?? same[0];
    if (best) return best;
  }
  return "en";
}

/** A language's name for itself. */
export const languageName = (tag: string) => new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
