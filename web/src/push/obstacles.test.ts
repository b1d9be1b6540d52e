import { expect, test } from "vitest";
import { type Browser, obstacleOf } from "./obstacles";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile/15E148 Safari/604.1";
const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.5 Safari/605.1.15";
const ANDROID = "Mozilla/5.0 (Linux; Android 14; K) Chrome/126.0 Mobile Safari/537.36";

test.each<[Partial<Browser>, string | null]>([
  [{ permission: "default" }, null],
  [{ permission: "granted", isSecure: false }, "http"],
  [{ permission: "denied" }, "denied"],
  [{ agent: IPHONE }, "homeScreen"],
  [{ agent: IPHONE, isInstalled: true, permission: "default" }, null],
  [{ agent: IPHONE, isInstalled: true }, "unsupported"],
  [{ agent: MAC }, "homeScreen"],
  [{ agent: MAC, hasTouch: false }, "unsupported"],
  [{ agent: `${IPHONE} Line/14.9.0` }, "messenger"],
  [{ agent: ANDROID.replace("K)", "K; wv)"), permission: "denied" }, "messenger"],
])("%o meets %s", (browser, obstacle) => {
  expect(obstacleOf({ agent: ANDROID, isSecure: true, hasTouch: true, isInstalled: false, ...browser })).toBe(obstacle);
});
