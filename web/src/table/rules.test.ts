// What the page offers, against what the table's rules in Python allow.
import fromPython from "python:table";
import { expect, test } from "vitest";
import type { TableState } from "../wire.gen";
import { isVacant, leavingResigns, playerToHurry, RATED_TIMEOUTS, standsInForHost } from "./rules";

interface Case {
  state: TableState;
  canSetClocks: boolean;
  canSeatBot: boolean[];
  hurries: string[];
  /** Null once the game is over. */
  resigns: boolean | null;
}

const cases = fromPython as Case[];

/** Also fails if the cases all have one answer, and so would prove nothing. */
function expectAgreement(cases: Case[], page: (state: TableState) => unknown, python: (known: Case) => unknown) {
  expect(cases.map(({ state }) => page(state))).toEqual(cases.map(python));
  expect(new Set(cases.map((known) => JSON.stringify(python(known)))).size).toBeGreaterThan(1);
}

test("who has the host's powers", () => {
  expectAgreement(cases, standsInForHost, ({ canSetClocks }) => canSetClocks);
});

test("which seats they may fill", () => {
  expectAgreement(
    cases,
    (state) => state.table.seats.map((seat) => standsInForHost(state) && isVacant(seat, state.table)),
    ({ canSeatBot }) => canSeatBot,
  );
});

test("who can be hurried", () => {
  expectAgreement(
    cases,
    (state) => playerToHurry(state)?.seat,
    ({ hurries }) => hurries[0],
  );
});

test("where leaving is resigning", () => {
  expectAgreement(
    cases.filter(({ resigns }) => resigns !== null),
    ({ table }) => leavingResigns(table),
    ({ resigns }) => resigns,
  );
});

test("the timeout with which a rated game is forfeited", () => {
  expectAgreement(
    cases.filter(({ state }) => state.table.settings.rated),
    ({ table }) => RATED_TIMEOUTS[table.settings.pace],
    ({ state }) => state.table.timeout_limit,
  );
});
