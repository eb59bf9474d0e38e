const DOUBLE_TAP_MS = 400;

/** For when a tap changes what is under the finger, so that the other half of a double tap does nothing. */
export function ignoreSecondTap(): void {
  document.body.animate({ pointerEvents: ['none', 'none'] }, DOUBLE_TAP_MS);
}
