import { expect, test } from "vitest";
import { listOf, loadMessages, timeLeft, translator } from ".";

test.each([
  [0, "0 sec"],
  [119, "119 sec"],
  [299, "4 min 59 sec"],
  [5400, "1 hr 30 min"],
  [86_399, "23 hr 59 min"],
  [86_400, "24 hr"],
  [259_199, "2 days 23 hr"],
])("%d seconds left are %s, and never rounded up", (seconds, text) => {
  expect(timeLeft(seconds)).toBe(text);
});

test("a name from right to left is kept apart from its neighbours, and any other is left as it is", async () => {
  const messages = { wait: "{name}: {seconds}" };
  const t = translator<typeof messages>({ "./messages/en.json": async () => ({ default: messages }) });
  await loadMessages();
  expect(t("wait", { name: "مريم", seconds: 89 })).toBe("\u2068مريم\u2069: 89");
  expect(listOf(["שרה", "{a}"])).toBe("\u2068שרה\u2069 and {a}");
});
