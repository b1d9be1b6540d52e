import fromPython from "python:replays";
import { expect, test } from "vitest";
import type { Replay } from "../wire.gen";
import { expand } from "./frames";

test.each(fromPython as { name: string; compact: Replay; full: Replay }[])(
  "the compact replay of $name expands to the full one",
  ({ compact, full }) => {
    expect(compact.frames).toHaveLength(1);
    expect(expand(compact)).toEqual(full);
  },
);
