import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';

const mistyped = signal<readonly string[]>([]);

/** Whether a field on the screen shows something other than the number that the page has. */
export const isMistyped = computed(() => mistyped.value.length > 0);
export const MISTYPED = 'There are no figures until the number that is marked below is corrected.';

interface StepperProps {
  readonly label: string;
  /** Without one, the field is empty until it is filled in. */
  readonly value: number | undefined;
  /** Whose number it is, where a page has two with the same label. */
  readonly of?: string;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  onChange(value: number): void;
}

/** What is typed stays as it was typed. If it is no number that fits, it says so and holds the form back. */
export function Stepper({ label, of, value, min, max, step = 1, onChange }: StepperProps): JSX.Element {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const shown = typed ?? `${value ?? ''}`;
  const name = of ? `${label} of ${of}` : label;
  const fits = (text: string): boolean =>
    /^\s*[+-]?\d+\s*$/.test(text) && Number(text) >= min && Number(text) <= max;
  const complaint =
    (typed === null && value !== undefined) || fits(shown) ? '' : `A whole number from ${min} to ${max}`;
  const isOnItsWay = shown === '' || shown === '-' || (/^\d$/.test(shown) && Number(shown) < min && max > 10);
  const set = (next: number | undefined, text: string | null = null): void => {
    setTyped(text);
    if (next !== undefined && next !== value) onChange(next);
  };
  // On the way to 15 the field has held 1, which nobody meant.
  const beforeTyping = useRef(value);
  if (typed === null) beforeTyping.current = value;
  const isWrong = complaint !== '' && !isOnItsWay;
  useLayoutEffect(() => {
    if (!isWrong) return;
    mistyped.value = [...mistyped.peek(), id];
    return () => {
      mistyped.value = mistyped.peek().filter((each) => each !== id);
    };
  }, [isWrong]);
  const move = (steps: number): void => set(Math.max(min, Math.min(max, (value ?? min) + steps * step)));
  useLayoutEffect(() => input.current?.setCustomValidity(complaint), [complaint]);
  useLayoutEffect(() => {
    if (document.activeElement !== input.current) setTyped(null);
  }, [value]);
  return (
    <div class="stepper">
      <label for={id}>{label}</label>
      <button
        type="button"
        tabIndex={-1}
        aria-label={`Lower ${name}`}
        disabled={(value ?? max) <= min}
        onClick={() => move(-1)}
      >
        −
      </button>
      {/* A field of type "number" would drop a comma, and make 0,5 into 5. */}
      <input
        id={id}
        ref={input}
        role="spinbutton"
        inputMode="numeric"
        autocomplete="off"
        aria-label={name}
        aria-valuemin={min}
        aria-valuemax={max}
        aria-valuenow={value}
        aria-invalid={complaint !== ''}
        value={shown}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget: { value: text } }) =>
          set(fits(text) ? Number(text) : beforeTyping.current, text)
        }
        onBlur={() => complaint || setTyped(null)}
        onKeyDown={(event) => {
          const steps = { ArrowUp: 1, ArrowDown: -1 }[event.key];
          if (!steps) return;
          event.preventDefault();
          move(steps);
        }}
      />
      <button
        type="button"
        tabIndex={-1}
        aria-label={`Raise ${name}`}
        disabled={(value ?? min) >= max}
        onClick={() => move(1)}
      >
        +
      </button>
      {isWrong && <small role="alert">{complaint}</small>}
    </div>
  );
}
