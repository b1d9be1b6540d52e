// A browser's translator swaps text nodes for nodes of its own. Preact would go on writing to the ones taken out, so
// the words on the screen would freeze. Here they are put back empty, beside the translation. As soon as Preact
// changes an element, that element's translation is removed and its text restored, for the translator to do afresh.
import { options } from "preact";

const ours = new WeakSet<Node>();
const theirs = new WeakSet<Node>();
/** Preact's words for each text node that has been emptied or rewritten. */
const originals = new WeakMap<Node, string>();
const translatedElements = new WeakSet<Node>();

function restore(node: Node): void {
  if (originals.has(node)) node.nodeValue = originals.get(node) ?? "";
  originals.delete(node);
}

function afterTranslator(changes: MutationRecord[]): void {
  for (const { target, addedNodes, removedNodes, oldValue } of changes) {
    if (oldValue !== null && !theirs.has(target) && !originals.has(target)) originals.set(target, oldValue);
    for (const node of removedNodes) if (!theirs.has(node)) ours.add(node);
    // One of ours comes back when the reader asks for the original.
    for (const node of addedNodes) ours.has(node) ? restore(node) : theirs.add(node);
    translatedElements.add(target);
  }
  for (const { target, removedNodes, nextSibling } of changes.toReversed()) {
    for (const node of removedNodes) {
      if (!(node instanceof Text && ours.has(node)) || node.parentNode === target) continue;
      if (node.isConnected) node.replaceWith(node.data);
      if (!originals.has(node)) originals.set(node, node.data);
      node.data = "";
      target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    }
  }
}

function afterPreact(changes: MutationRecord[]): void {
  for (const { type, target } of changes) if (type === "characterData") originals.delete(target);
  for (const { type, target } of changes) {
    const element = type === "characterData" ? target.parentNode : target;
    if (!element || !translatedElements.delete(element)) continue;
    for (const node of [...element.childNodes]) theirs.has(node) ? node.remove() : restore(node);
  }
}

/** Call it just after the first render: from then on, a change outside a render is taken for a translator's. */
export function allowTranslation(root: Element): void {
  const observer = new MutationObserver((changes) => handle(afterTranslator, changes));
  function handle(handler: typeof afterPreact, changes = observer.takeRecords()) {
    handler(changes);
    // These are the handler's own.
    observer.takeRecords();
  }
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true, characterData: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      handle(afterTranslator);
      try {
        render();
      } finally {
        handle(afterPreact);
      }
    });
}
