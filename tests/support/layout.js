import assert from 'node:assert/strict';

/** Runs in the page: the shown elements that are cut off by their screen or lie under something else. */
function cutOrCovered(elements) {
  const screen = (
    document.querySelector('dialog[open]') ?? document.querySelector('.screen')
  ).getBoundingClientRect();
  return elements.flatMap((element) => {
    const { left, right, top, bottom, width } = element.getBoundingClientRect();
    if (width < 2) return [];
    const name = `"${(element.innerText || element.ariaLabel || element.className).trim()}"`;
    const beyond = Math.max(screen.top - top, bottom - screen.bottom, -left, right - screen.right);
    if (beyond > 1) return `${name} is ${Math.round(beyond)} px off the screen`;
    if (getComputedStyle(element).pointerEvents === 'none') return [];
    const covered = [top + 3, bottom - 3].some(
      (y) => !element.contains(element.getRootNode().elementFromPoint(left + width / 2, y)),
    );
    return covered ? `${name} is covered` : [];
  });
}

/** Runs in the page: the labels of the toolbars and the navigation that run into their neighbour. */
function runTogether() {
  return [...document.querySelectorAll('.toolbar, .sections, .tabs')].flatMap((bar) => {
    const labels = [];
    const texts = document.createTreeWalker(bar, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const range = new Range();
      range.selectNodeContents(texts.currentNode);
      const box = range.getBoundingClientRect();
      if (box.width > 0 && String(range).trim()) labels.push({ box, text: String(range).trim() });
    }
    return labels.flatMap(({ box, text }, index) => {
      const next = labels[index + 1]?.box ?? { left: innerWidth + 4, top: box.top };
      return Math.abs(next.top - box.top) < 4 && next.left - box.right < 4
        ? `"${text}" runs into what follows`
        : [];
    });
  });
}

/** What is amiss with the elements of a selector, of which there must be some, and with the labels. */
export async function layoutFaults(page, selector) {
  const elements = page.locator(selector);
  assert.ok((await elements.count()) > 0, `nothing matches ${selector} at ${page.url()}`);
  return [...(await elements.evaluateAll(cutOrCovered)), ...(await page.evaluate(runTogether))];
}
