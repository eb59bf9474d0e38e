/** Lets the page draw and take taps, between two pieces of work that together would be felt. */
export function yieldToBrowser(): Promise<void> {
  return new Promise((done) => setTimeout(done));
}
