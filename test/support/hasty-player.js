/**
 * Run in a page, it adds a hasty player, who takes the first choice until the TN is high enough to Strike.
 * Playing from inside the page takes a fraction of the work that driving it from outside does.
 */
export function addHastyPlayer() {
  const find = (selector) => document.querySelector(selector);
  const button = (within, name) =>
    [...document.querySelectorAll(`${within} button`)].findLast((each) => name.test(each.textContent));

  async function until(isSo, what) {
    for (const start = Date.now(); !(await isSo()); await new Promise((later) => setTimeout(later, 4)))
      if (Date.now() - start > 30_000) throw new Error(`${what}:\n${find('main').textContent}`);
  }

  /** A new prompt or dialog ignores taps for a moment, which a script need not sit through. */
  function settle() {
    document.body.style.removeProperty('pointer-events');
    for (const animation of find('.prompt')?.getAnimations() ?? []) animation.finish();
  }

  async function topic() {
    await until(() => find('.prompt'), 'No prompt came');
    return find('.prompt').dataset.topic ?? (find('.prompt.ending') ? 'over' : 'curtain');
  }

  const showing = () =>
    find('.hand > [data-prompt]:first-child')?.dataset.prompt ?? find('.hand')?.textContent;

  /** What can be showing until a move is made. One that declares and rolls at once answers two prompts. */
  function unmoved() {
    const now = showing();
    return find('.declare') && find('.keypad') ? [now, now.replace(/\d+/, (number) => +number + 1)] : [now];
  }

  async function movedOn(before) {
    await until(() => !before.includes(showing()), 'Nothing followed this move');
    settle();
  }

  /** The next thing to tap, and whether that makes the move. */
  function nextTap() {
    if (find('dialog[open]')) return [button('dialog[open]', /^Close/), false];
    if (find('.prompt .primary:disabled'))
      return [
        button('.keys', /^7$/) ??
          find('.symbols .keys button:nth-child(5)') ??
          find('.prompt [type=checkbox]:not(:checked)'),
        false,
      ];
    if (find('[data-topic=ladder]') && Number(find('.marker b').textContent) >= 20)
      return [button('.prompt', /^Strike/), true];
    return [(!find('.keypad') && find('.prompt .choice, .facts > button')) || find('.prompt .primary'), true];
  }

  /** As a finger would, it taps only what is uncovered. A page that has `tapAt` is tapped through the browser. */
  async function tap(element) {
    settle();
    element.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = element.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    if (element.disabled || !element.contains(document.elementFromPoint(...middle))) return false;
    await (window.tapAt ? window.tapAt(...middle) : element.click());
    return true;
  }

  async function move() {
    await topic();
    const before = unmoved();
    const field = find('.prompt .typed input:not([role=spinbutton])');
    if (field) Object.assign(field, { value: field.placeholder }).dispatchEvent(new Event('input'));
    await new Promise(setTimeout);
    await until(async () => {
      const [element, isLast] = nextTap();
      return element && (await tap(element)) && isLast;
    }, 'Nothing could be tapped');
    await movedOn(before);
  }

  /** Gives this face for every die that the keypad still wants. */
  async function fillDice(face) {
    await until(async () => {
      if (!button('.prompt', /^Done/).disabled) return true;
      await tap(button('.keys', new RegExp(`^${face}$`)));
    }, 'The keypad never had enough dice');
  }

  async function playUntil(wanted) {
    while (![wanted, 'over'].includes(await topic())) await move();
  }

  window.hasty = { settle, topic, unmoved, movedOn, move, fillDice, playUntil };
}
