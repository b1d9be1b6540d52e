// Run in the page by pages.py.

const CONTROLS = "a[href], button, input, select, textarea, summary, [role=button]";

function describe(element) {
  const words = element.getAttribute("aria-label") ?? element.textContent;
  return `<${element.localName} class="${element.getAttribute("class") ?? ""}"> ${words.trim().slice(0, 40)}`;
}

function visible(selector) {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  return [...root.querySelectorAll(selector)].filter(
    (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".sr-only, [inert]"),
  );
}

function isClipped(element) {
  for (let parent = element.parentElement; parent; parent = parent.parentElement) {
    const isFrame = parent.matches(".board-frame, dialog, .sheet-body");
    if (!isFrame && getComputedStyle(parent).overflowX !== "visible") return true;
  }
  return false;
}

function spills(control) {
  const box = control.getBoundingClientRect();
  const texts = document.createTreeWalker(control, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement;
    if (parent.closest(".sr-only") || getComputedStyle(parent).overflowX !== "visible") continue;
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    const beyond = Math.max(box.left - text.left, text.right - box.right, box.top - text.top, text.bottom - box.bottom);
    if (text.width > 0 && beyond > 2) return true;
  }
  return false;
}

function overflows() {
  const sticksOut = (element) => {
    const { left, right, width } = element.getBoundingClientRect();
    return width > 0 && (left < -1 || right > innerWidth + 1) && !isClipped(element);
  };
  const frames = [document.documentElement, ...visible(".sheet-body, .scroller")];
  return [
    ...frames.filter((frame) => frame.scrollWidth > frame.clientWidth + 1).map((frame) => `scrolls sideways: ${describe(frame)}`),
    ...visible(":not(svg *)").filter(sticksOut).map((element) => `sticks out: ${describe(element)}`),
    ...visible(".button, .choice label").filter(spills).map((element) => `text spills: ${describe(element)}`),
  ];
}

function smallTargets() {
  return visible(CONTROLS).flatMap((control) => {
    if (control.matches("p a")) return [];
    const boxes = [control, ...(control.labels ?? [])].map((element) => element.getBoundingClientRect());
    if (boxes.some(({ width, height }) => Math.min(width, height) >= 43.5)) return [];
    return `only ${Math.round(boxes[0].width)}x${Math.round(boxes[0].height)} px: ${describe(control)}`;
  });
}

function scrolls() {
  const frames = [document.documentElement, ...document.querySelectorAll(".board-frame")];
  return frames.some((frame) => frame.scrollHeight > frame.clientHeight + 1);
}

async function axeViolations() {
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.slice(0, 5).map((node) => `axe ${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`));
}
