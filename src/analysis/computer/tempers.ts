import type { Option, Preferences, Prompt } from '../../game/prompt.ts';
import type { Temper } from '../../game/setup.ts';

/** How a temper bends the computer's play. */
interface Ways {
  readonly about: string;
  /** Whether it would take this Focus. Without this it has no wish either way. */
  focuses?(focus: Option): boolean;
  readonly prefers: Preferences;
  /** The scores below which it gives up in each way. */
  readonly givesUp: { readonly concede: number; readonly yield: number };
  /** What it says on seeing that it is beaten: as it goes on, and as it gives up. */
  readonly lines: readonly [goingOn: string, givingUp?: string];
}

const NEVER = { concede: 0, yield: 0 };

export const WAYS: Record<Temper, Ways> = {
  steady: {
    about: 'plays to win, never gives up, and kills in a duel to the death',
    prefers: {},
    givesUp: NEVER,
    lines: ['I doubt that I can win this. I will see it through all the same.'],
  },
  proud: {
    about: 'hates to be the one who calls Strike, concedes to a master, never yields, and spares',
    focuses: () => true,
    prefers: { mercy: 'spare', undecided: 'resheathe' },
    givesUp: { concede: 0.1, yield: 0 },
    lines: [
      'I am beaten, but you will not see me kneel.',
      'Yours is the better blade, and I am not ashamed to say it.',
    ],
  },
  cautious: {
    about: 'Focuses only while it is free, concedes or yields when the odds are poor, and spares',
    focuses: ({ costsPoint }) => !costsPoint,
    prefers: { mercy: 'spare', undecided: 'draw', stance: 'attack' },
    givesUp: { concede: 0.25, yield: 0.15 },
    lines: ['I would end this now, if I could do so and live.', 'Enough. I know when I am beaten.'],
  },
  bloodthirsty: {
    about: 'calls Strike early, fights on in Full Attack, never gives up, and kills',
    focuses: () => false,
    prefers: { mercy: 'kill', undecided: 'fight', stance: 'full-attack' },
    givesUp: NEVER,
    lines: ['So I am beaten. Come and finish it, if you can.'],
  },
};

/** The options that a temper would like best, whatever the odds. */
export function wishesOf(temper: Temper, { purpose, options }: Prompt & { shape: 'one' }): Option[] {
  const { focuses, prefers } = WAYS[temper];
  if (purpose === 'focuses' && focuses)
    return options.filter((option) => (option.lifts ? focuses(option) : !option.surrenders)).slice(0, 1);
  const wanted = Object.entries(prefers);
  return options.filter(({ meets = {} }) => wanted.some(([key, value]) => Reflect.get(meets, key) === value));
}
