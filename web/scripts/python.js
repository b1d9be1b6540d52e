// In a test, `import cases from "python:NAME"` gives what `cases()` in tests/page/NAME.py returns, made afresh.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const PREFIX = "python:";
const root = fileURLToPath(new URL("../..", import.meta.url));
const inVenv = [".venv/bin/python", ".venv/Scripts/python.exe"].map((path) => root + path).find(existsSync);

/** What the project's Python prints when it is run with these arguments. */
export const runPython = (...args) =>
  execFileSync(process.env.PYTHON ?? inVenv ?? "python3", args, { cwd: root, encoding: "utf8", maxBuffer: 2 ** 27 });

export function pythonCases() {
  return {
    name: "python-cases",
    resolveId: { filter: { id: /^python:/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: new RegExp(`^\0${PREFIX}`) },
      handler(id) {
        const json = runPython("-m", "tests.page", id.slice(PREFIX.length + 1));
        return `export default JSON.parse(${JSON.stringify(json)})`;
      },
    },
  };
}
