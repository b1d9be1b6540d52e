// Writes src/wire.gen.ts from the server's OpenAPI schema. The page imports only types from it, so a build needs no Python.
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compile } from "json-schema-to-typescript";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const venv = here("../../.venv/bin/python");
const python = process.env.PYTHON ?? (existsSync(venv) ? venv : "python3");

const { components } = JSON.parse(execFileSync(python, ["-m", "dragontable.server.openapi"], { encoding: "utf8" }));
const definitions = JSON.parse(
  JSON.stringify(components.schemas).replaceAll("#/components/schemas/", "#/definitions/"),
);
const types = await compile({ type: "object", definitions }, "Wire", {
  additionalProperties: false,
  bannerComment: "// Made by `npm run types`.",
  ignoreMinAndMaxItems: true,
  unreachableDefinitions: true,
});
writeFileSync(here("../src/wire.gen.ts"), types);
