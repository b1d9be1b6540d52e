import { defineConfig } from "vitest/config";
import { icons } from "./scripts/icons.js";
import { pythonCases } from "./scripts/python.js";

export default defineConfig({
  plugins: [icons(), pythonCases()],
  test: { environment: "happy-dom", include: ["src/**/*.test.{ts,tsx}"], testTimeout: 60_000 },
});
