import type { JSX } from 'preact';
import { faceInWords, marksOn, type SymbolDie } from '../../../dice/symbols.ts';

/** Each is drawn about the origin, 20 across. */
const MARKS: Record<string, JSX.Element> = {
  S: <circle r="6.5" fill="none" stroke-width="3.2" />,
  X: (
    <>
      <circle r="4.2" stroke="none" />
      <path
        d="M0-10v3.4M0 10V6.6M-10 0h3.4M10 0H6.6M-7-7l2.3 2.3M7 7 4.7 4.7M7-7 4.7-4.7M-7 7l2.3-2.3"
        stroke-width="2.2"
      />
    </>
  ),
  O: <path d="M-8 8C-9-4-1-9 8-8 9 1 4 9-8 8Z" stroke="none" />,
  t: <path class="strife" d="M3-10-6 2h5L-3 10 6-2H1Z" stroke="none" />,
};

const OUTLINES = {
  ring: <rect x="2" y="2" width="36" height="36" rx="6" />,
  skill: <path d="M20 1.5 39 15.3 31.7 38H8.3L1 15.3Z" />,
};

const PLACES = [
  ['translate(20 21) scale(1.05)'],
  ['translate(14.5 18) scale(.72)', 'translate(26 25) scale(.72)'],
];

export function Face({ die, at = 0 }: { die: SymbolDie; at?: number }): JSX.Element {
  const marks = [...marksOn(die)];
  return (
    <svg
      class={`face ${die.kind}`}
      viewBox="0 0 40 40"
      style={{ '--die': at }}
      role="img"
      aria-label={`${die.kind} die, ${faceInWords(die)}`}
    >
      {OUTLINES[die.kind]}
      {marks.map((mark, index) => (
        <g key={mark} transform={PLACES[marks.length - 1]?.[index]}>
          {MARKS[mark]}
        </g>
      ))}
    </svg>
  );
}

const MEANINGS = {
  S: ['Success', 'Keep as many as the TN. Any more are bonus successes.'],
  X: ['Explosive success', 'A success that brings a bonus die.'],
  O: ['Opportunity', 'Spend it, hit or miss.'],
  t: ['Strife', 'Past your Composure, the foe gets a Finishing Blow.'],
};

function Mark({ mark }: { mark: string }): JSX.Element {
  return (
    <svg class="face bare" viewBox="-11 -11 22 22" aria-hidden="true">
      <g>{MARKS[mark]}</g>
    </svg>
  );
}

/** In place of the story's own, which gives letters. */
export function BriefLegend(): JSX.Element {
  return (
    <>
      On the dice:
      {Object.entries(MEANINGS).map(([mark, [name]]) => (
        <span key={mark} class="marked">
          {' '}
          <Mark mark={mark} /> {name?.toLowerCase()}
        </span>
      ))}
    </>
  );
}

export function Legend(): JSX.Element {
  return (
    <>
      <p>Roll dark ring dice and pale skill dice, and keep as many as there are ring dice.</p>
      {Object.entries(MEANINGS).map(([mark, [name, meaning]]) => (
        <p key={mark} class="meaning">
          <Mark mark={mark} />
          <span>
            <b>{name}</b> ({mark}). {meaning}
          </span>
        </p>
      ))}
    </>
  );
}
