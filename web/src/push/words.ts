// The words of an alert, which the service worker needs while the page is closed and the network is down.
import { COVERS } from "../games/registry";
import { language } from "../i18n";
import type en from "./messages/en.json";
import { t } from "./text";

type Name = { [Key in keyof typeof en]: Key extends `alert.${infer Rest}` ? Rest : never }[keyof typeof en];

const NAMES: readonly Name[] = [
  "turn",
  "proposal",
  "deadline",
  "paired",
  "rematch",
  "rematch.body",
  "challenge",
  "challenge.body",
  "accepted",
  "round",
  "round.body",
  "body",
  "ends",
];
/** The worker fills these in, so a message can use them only as plain values. */
const BLANKS = { game: "{game}", name: "{name}", number: "{number}", time: "{time}" };
const CACHE = "dragontable";
const address = () => new URL("alert-words", document.baseURI);

export const words = () => ({
  language: language.value,
  games: Object.fromEntries([...COVERS].map(([name, cover]) => [name, cover.title()])),
  texts: Object.fromEntries(NAMES.map((name) => [name, t(`alert.${name}`, BLANKS)])),
});

export async function keepWords(): Promise<void> {
  await (await caches.open(CACHE)).put(address(), new Response(JSON.stringify(words())));
}

export async function forgetWords(): Promise<void> {
  await (await caches.open(CACHE)).delete(address());
}
