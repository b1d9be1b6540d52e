import { expect, test } from "vitest";
import { go, link, readRoute, redirect, route } from "./router";

const ADDITIONS = ["", "/", ".", ")", ").", "!", "?fbclid=x", "&utm_source=a/b", "%29", "%E3%80%82", "#again", "/?x=1"];

test.each(ADDITIONS)("a link is read the same with %j after it", (addition) => {
  expect(readRoute(`#/table/abc123${addition}`)).toEqual(["table", "abc123"]);
  expect(readRoute(`#/table/abc123/key/k-e_y-${addition}`)).toEqual(["table", "abc123", "key", "k-e_y-"]);
});

test.each(["", "#", "#/", "#/?fbclid=x", "#."])("%j is the home page", (fragment) => {
  expect(readRoute(fragment)).toEqual([]);
});

test("the slashes may be escaped, and the first may be missing", () => {
  expect(readRoute("#%2Ftable%2fabc")).toEqual(["table", "abc"]);
  expect(readRoute("#table/abc")).toEqual(["table", "abc"]);
});

test("a redirect replaces the address in the history", () => {
  go("table", "abc", "key", "secret");
  const visited = history.length;
  redirect("table", "abc");
  expect([route.value, location.hash, history.length]).toEqual([["table", "abc"], "#/table/abc", visited]);
});

test("a link to send keeps the page's path and drops its query", () => {
  history.replaceState(null, "", "/games/?fbclid=x#/table/abc");
  expect(link("table", "def")).toBe(`${location.origin}/games/#/table/def`);
});
