// Which boards are worth building: a page may hold hundreds, of which a reader sees a few.
import { watchPrinting } from '../board/printing.js';

/** So many are built as they arrive, before the page is first drawn. A diagram costs less. */
const AT_ONCE = { diagram: 8, other: 1 };
/** On a page with no more, all are built, for its scripts and for a search in its text. */
const FEW = 20;

/** @type {Set<Element>} */
const built = new Set();
/** @type {Map<Element, () => void>} */
const waiting = new Map();
/** @type {Set<Element>} */
const near = new Set();
/** @type {IntersectionObserver | undefined} */
let observer;

/** @param {Element} element */
export function buildNow(element) {
  const build = waiting.get(element);
  if (!build) return;
  forget(element);
  built.add(element);
  build();
}

/** @param {Element} element */
export function buildIfFew(element) {
  if (built.size + waiting.size <= FEW) buildNow(element);
}

/** @param {IntersectionObserverEntry[]} entries */
function notice(entries) {
  for (const { target, isIntersecting } of entries) {
    near[isIntersecting ? 'add' : 'delete'](target);
    // A task each, and none for a board that has been scrolled past meanwhile.
    if (isIntersecting) setTimeout(() => near.has(target) && buildNow(target));
  }
}

/** Calls `build` once the element is nearly in sight, or is to be printed. @type {(element: Element, mode: string, build: () => void) => void} */
export function whenWanted(element, mode, build) {
  waiting.set(element, build);
  if (built.size < AT_ONCE[mode === 'diagram' ? mode : 'other']) return buildNow(element);
  if (!observer) watchPrinting(() => [...waiting.keys()].forEach(buildNow));
  observer ??= new IntersectionObserver(notice, { rootMargin: '50%' });
  observer.observe(element);
}

/** @param {Element} element */
export function forget(element) {
  for (const group of [built, waiting, near]) group.delete(element);
  observer?.unobserve(element);
}
