import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { range } from '../../common/lists.ts';
import { count, signed } from '../../common/words.ts';
import type { Die as Faces, Throw } from '../../dice/die.ts';
import { type Dice, rollsAgain } from '../../dice/throw.ts';
import { useRemembered } from '../storage/remembered.ts';
import { Button, isFilledInRightly } from '../ui/controls.tsx';
import { ignoreSecondTap } from '../ui/second-tap.ts';
import { Die } from './story.tsx';

/** The faces tapped, as dice. A die that explodes takes the next tap too. */
function diceFrom(dice: Dice, taps: readonly number[]): { faces: Faces[]; open: boolean } {
  const faces: number[][] = [];
  for (const tap of taps) {
    const last = faces.at(-1);
    if (last && rollsAgain(dice, last)) last.push(tap);
    else faces.push([tap]);
  }
  return { faces, open: rollsAgain(dice, faces.at(-1) ?? []) };
}

export function Keypad({
  dice,
  facesOnly,
  whose,
  taps = [],
  onTaps: setTaps,
  onThrow,
}: {
  dice: Dice;
  facesOnly: boolean;
  /** Named where the screen is about two duelists. */
  whose?: string;
  taps: readonly number[] | undefined;
  onTaps(taps: readonly number[]): void;
  onThrow(thrown: Throw): void;
}): JSX.Element {
  const [prefersTotal, setPrefersTotal] = useRemembered('total', false);
  const { rolled, flat } = dice.pool;
  const mayTotal = !facesOnly && rolled > 1;
  const byTotal = prefersTotal && mayTotal;
  const { faces, open } = diceFrom(dice, byTotal ? [] : taps);
  const isFull = byTotal ? taps.length >= 3 : faces.length >= rolled && !open;
  const isReady = byTotal ? taps.length > 0 : isFull && faces.length === rolled;
  const tap = (key: number): void => setTaps(isFull ? taps : [...taps, key]);
  const done = (): void => onThrow(byTotal ? { total: Number(taps.join('')) } : { faces });
  const next =
    faces.length > rolled
      ? `${count(faces.length - rolled, 'die', 'dice')} too many: tap one to take it away`
      : open
        ? `Roll that ${faces.at(-1)?.at(-1)} again, and tap what it shows`
        : `Tap ${count(rolled - faces.length, faces.length ? 'more die' : 'die', faces.length ? 'more dice' : 'dice')}`;

  const pad = useRef<HTMLFieldSetElement>(null);
  // The digits are the keypad's wherever the focus is, but in a field or a dialog.
  const onKeyDown = ({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
    const isTaken =
      target instanceof Element && target.closest('dialog, textarea, select, input:not([type=checkbox])');
    if (isTaken || ctrlKey || metaKey || altKey || !pad.current) return;
    if (/^\d$/.test(key)) {
      // Enter must then mean Done, and not press whichever button was last clicked.
      pad.current.focus();
      tap(Number(key) || (byTotal ? 0 : 10));
    } else if (key === 'Backspace') setTaps(taps.slice(0, -1));
    else if (key === 'Enter' && isReady && target === pad.current && isFilledInRightly(pad.current)) done();
  };
  useLayoutEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  return (
    <fieldset
      class="keypad"
      aria-label="Real dice. Type digits, or use the buttons"
      tabIndex={-1}
      data-focus
      ref={pad}
    >
      <div class="dice" role="status">
        {byTotal ? (
          <b class="entered">{taps.join('')}</b>
        ) : (
          faces.map((die, at) => (
            <button
              key={at}
              type="button"
              onClick={() => {
                ignoreSecondTap();
                setTaps(faces.toSpliced(at, 1).flat());
              }}
            >
              <span class="unseen">Take away the </span>
              <Die faces={die} kept />
            </button>
          ))
        )}
        <span class="muted">
          {whose && <b>{whose}: </b>}
          {byTotal
            ? `The total${dice.keepsLowest ? ' of the lowest' : ''}${flat ? `, with the ${signed(flat)}` : ''}${dice.emphasis ? '. Reroll each 1 once' : ''}`
            : isReady
              ? 'Tap a wrong die to change it'
              : next}
        </span>
      </div>
      <div class="keys">
        {[...range(1, 9), byTotal ? 0 : 10].map((key) => (
          <Button key={key} disabled={isFull} onClick={() => tap(key)}>
            {key}
          </Button>
        ))}
      </div>
      <div class="buttons">
        {mayTotal && (
          <Button
            onClick={() => {
              setPrefersTotal(!byTotal);
              setTaps([]);
            }}
          >
            {byTotal ? 'Give each die' : 'Give the total'}
          </Button>
        )}
        <Button disabled={!taps.length} onClick={() => setTaps(taps.slice(0, -1))}>
          Erase
        </Button>
        <Button kind="primary" disabled={!isReady} onClick={done}>
          Done
        </Button>
      </div>
    </fieldset>
  );
}
