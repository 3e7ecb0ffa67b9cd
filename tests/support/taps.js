// The page drops a second tap that comes at once, and a test taps faster than any hand. So the tests
// set the times that taps carry, which also makes a double tap one however busy the machine is.

/** Runs in the page: each press comes `tapGap` ms after the last, or else long after. */
export function spaceTaps() {
  let now = 0;
  addEventListener('pointerdown', () => (now += window.tapGap ?? 10_000), true);
  // In a tab that a link opens, this runs twice.
  const stamp = { get: () => now, configurable: true };
  Object.defineProperty(PointerEvent.prototype, 'timeStamp', stamp);
}

/** Taps twice, 150 ms apart, on a point or a locator's middle. `between` awaits the first tap's effect. */
export async function doubleTap(page, target, { touch = false, between } = {}) {
  let point = target;
  if (!Array.isArray(target)) {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    point = [x + width / 2, y + height / 2];
  }
  const tap = () => (touch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
  await tap();
  await between?.();
  await page.evaluate(() => (window.tapGap = 150));
  await tap();
  await page.evaluate(() => delete window.tapGap);
}
