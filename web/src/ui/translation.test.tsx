import { signal } from "@preact/signals";
import { type ComponentChildren, render } from "preact";
import { expect, test } from "vitest";
import { allowTranslation } from "./translation";

const content = signal<ComponentChildren>(null);
const Screen = () => <p>{content.value}</p>;
const root = document.body.appendChild(document.createElement("div"));
render(<Screen />, root);
allowTranslation(root);

const settle = () => new Promise((resolve) => setTimeout(resolve));

function textsIn(node: Node): Text[] {
  if (node instanceof Text) return node.data ? [node] : [];
  return node.nodeName === "FONT" ? [] : [...node.childNodes].flatMap(textsIn);
}

function font(text: string) {
  const element = document.createElement("font");
  element.append(text.toUpperCase());
  return element;
}

const TRANSLATORS: Record<string, (text: Text) => void> = {
  "wraps a copy": (text) => text.replaceWith(font(text.data)),
  "puts in new text": (text) => text.replaceWith(text.data.toUpperCase()),
  "joins neighbours in place": (text) => {
    const before = text.previousSibling;
    text.data = text.data.toUpperCase();
    if (!(before instanceof Text)) return;
    before.data += text.data;
    text.remove();
  },
  "joins neighbours": (text) => {
    if (text.previousSibling?.nodeName !== "FONT") return text.replaceWith(font(text.data));
    (text.previousSibling as Element).append(text.data.toUpperCase());
    text.remove();
  },
};

const SCREENS: [ComponentChildren, string][] = [
  ["your turn", "your turn"],
  [["wait ", 9, " s"], "wait 9 s"],
  [["wait ", 8, " s"], "wait 8 s"],
  [["wait ", <b key="name">bo</b>, " s"], "wait bo s"],
  [[<b key="name">cy</b>, " wins"], "cy wins"],
  [[null, "", " wins"], " wins"],
  [null, ""],
];

test.each(Object.entries(TRANSLATORS))("the words keep changing under a translator that %s", async (_, translate) => {
  for (const [children, words] of SCREENS) {
    content.value = children;
    await settle();
    expect(root.textContent?.toLowerCase()).toBe(words);
    for (const text of textsIn(root)) translate(text);
    await settle();
    expect(root.textContent).toBe(words.toUpperCase());
  }
});

test("the original comes back when the reader asks for it", async () => {
  content.value = "your turn";
  await settle();
  const [original] = textsIn(root) as [Text];
  const translated = font(original.data);
  original.replaceWith(translated);
  await settle();
  translated.replaceWith(original);
  await settle();
  expect(root.textContent).toBe("your turn");
});
