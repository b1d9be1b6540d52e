import { expect, test } from "vitest";
import { bargainerOf } from "./bargainer";

const sums = (won: number, deals: number) => ({
  loots_shared: 10,
  share_won: won,
  share_of_attack: 4,
  negotiations: 10,
  deals,
});

test.each([
  [4.1, 9, "fair"],
  [5, 9, "shrewd"],
  [3, 9, "generous"],
  [5, 4, "hardliner"],
  [4, 4, "firebrand"],
])("shares of %d for 4 of the attack, with %d deals in 10, are %s", (won, deals, kind) => {
  expect(bargainerOf(sums(won, deals))).toMatchObject({ kind, won: won / 10, attack: 0.4 });
});

test("someone who has shared nothing has no kind and no share", () => {
  expect(bargainerOf({})).toMatchObject({ kind: "unknown", won: 0, attack: 0 });
  expect(bargainerOf({ negotiations: 6 }).kind).toBe("firebrand");
});
