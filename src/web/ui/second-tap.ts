const DOUBLE_TAP_MS = 400;

let timer: number | undefined;

/**
 * For when a tap changes what is under the finger, so that the other half of a double tap does nothing. It is no
 * animation, since one that starts on the body as a dialog closes can leave Chromium's page dead to taps.
 */
export function ignoreSecondTap(): void {
  const { style } = document.body;
  style.pointerEvents = 'none';
  clearTimeout(timer);
  timer = window.setTimeout(() => style.removeProperty('pointer-events'), DOUBLE_TAP_MS);
}
