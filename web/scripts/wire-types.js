// Writes src/wire.gen.ts from the server's OpenAPI schema. The page imports only types from it, so a build needs no Python.
import { writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";
import { runPython } from "./python.js";

const { components } = JSON.parse(runPython("-m", "dragontable.server.openapi"));
const definitions = JSON.parse(
  JSON.stringify(components.schemas).replaceAll("#/components/schemas/", "#/definitions/"),
);
const types = await compile({ type: "object", definitions }, "Wire", {
  additionalProperties: false,
  bannerComment: "// Made by `npm run types`.",
  ignoreMinAndMaxItems: true,
  unreachableDefinitions: true,
});
writeFileSync(new URL("../src/wire.gen.ts", import.meta.url), types);
