// Fails unless every folder of messages has every language, whole, with the same placeholders as its English.
// That the code asks only for messages that exist, one for each error code included, is checked by tsc.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { isLiteralElement, isPoundElement, parse } from "@formatjs/icu-messageformat-parser";

const source = process.argv[2] ?? fileURLToPath(new URL("../src", import.meta.url));
const files = readdirSync(source, { recursive: true }).filter((path) => basename(dirname(path)) === "messages");
const folders = new Set(files.map((path) => dirname(path)));
const languages = new Set(files.map((path) => basename(path)));

function placeholders(elements) {
  return elements.flatMap((element) => {
    if (isLiteralElement(element) || isPoundElement(element)) return [];
    const branches = Object.values(element.options ?? {}).flatMap((option) => option.value);
    return [element.value, ...placeholders([...branches, ...(element.children ?? [])])];
  });
}

function problemWith(message, english) {
  if (english === undefined) return "is not in en.json";
  if (!message) return "is missing";
  try {
    const known = placeholders(parse(english));
    const used = placeholders(parse(message));
    const unknown = used.find((name) => !known.includes(name));
    if (unknown) return `has {${unknown}}, which the English has not`;
    // A language may have no use for a plural or a choice, but it must not drop a plain value.
    const dropped = [...english.matchAll(/(?<!(?:one|other|=\d+) )\{(\w+)\}/g)].find(
      ([, name]) => known.includes(name) && !used.includes(name),
    );
    return dropped && `lacks ${dropped[0]}`;
  } catch (error) {
    return `can't be read: ${error.message}`;
  }
}

function* problemsIn(folder) {
  const read = (name) => JSON.parse(readFileSync(join(source, folder, name), "utf8"));
  const english = read("en.json");
  for (const language of languages) {
    const path = join(folder, language);
    if (!files.includes(path)) {
      yield `${path} is missing`;
      continue;
    }
    const messages = read(language);
    for (const key of Object.keys({ ...english, ...messages })) {
      const problem = problemWith(messages[key], english[key]);
      if (problem) yield `${path}: "${key}" ${problem}`;
    }
  }
}

const problems = [...folders].flatMap((folder) => [...problemsIn(folder)]);
for (const problem of problems) console.error(problem);
if (problems.length) process.exit(1);
console.log(`${folders.size} folders of messages are whole in ${languages.size} languages`);
