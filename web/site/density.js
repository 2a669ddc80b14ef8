// The game sizes its canvas by `devicePixelContentBoxSize`, and places pointers by `devicePixelRatio`.
// Chromium's emulation of a device scales only the second, so taps would land at twice their place.

/** Snapping to the screen's pixels moves each edge by less than one. */
const ROUNDING = 2;

/** Changes nothing where the browser's figures agree. */
export function reconcileDensity() {
  const [entries, name] = [ResizeObserverEntry.prototype, "devicePixelContentBoxSize"];
  const original = Object.getOwnPropertyDescriptor(entries, name)?.get;
  if (!original) return;
  Object.defineProperty(entries, name, {
    /** @this {ResizeObserverEntry} */
    get() {
      /** @type {ResizeObserverSize[]} */
      const told = original.call(this);
      const [{ inlineSize, blockSize }] = this.contentBoxSize;
      const [inline, block] = [inlineSize, blockSize].map((length) => Math.round(length * devicePixelRatio));
      const agree = Math.abs(told[0].inlineSize - inline) <= ROUNDING && Math.abs(told[0].blockSize - block) <= ROUNDING;
      return agree ? told : [{ inlineSize: inline, blockSize: block }];
    },
  });
}
