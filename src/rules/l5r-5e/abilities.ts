import { weakMemo } from '../../common/memo.ts';
import { bareName, type Effect, nameMeant, type Seat, type SheetEntry } from '../../game/index.ts';
import type { Bushi, Context } from './sheet.ts';

export const CRANE = 'Way of the Crane';
export const CRAB = 'Way of the Crab';
export const DRAGON = 'Way of the Dragon';
export const LION = 'Way of the Lion';
export const PHOENIX = 'Way of the Phoenix';
export const NO_THOUGHT = 'Strike with No Thought';
export const CROSSING = 'Iaijutsu Cut: Crossing Blade';
export const RISING = 'Iaijutsu Cut: Rising Blade';
export const HEARTPIERCING = 'Heartpiercing Strike';
export const AS_FIRE = 'Striking as Fire';
export const AS_WATER = 'Striking as Water';
export const AS_EARTH = 'Striking as Earth';

interface Ability {
  readonly name: string;
  readonly about: string;
  readonly aliases?: readonly string[];
  /** A school that gives it, and from which rank. The first two words of its name are enough. */
  readonly school?: string;
  readonly rank?: number;
}

export const ABILITIES: readonly Ability[] = [
  {
    name: CRANE,
    school: 'Kakita Duelist',
    about: 'Once a round, moves the severity of a critical by up to the rank.',
  },
  {
    name: CRAB,
    school: 'Hida Defender',
    about: 'Once a round, takes resistance + rank off a critical that is suffered.',
  },
  {
    name: DRAGON,
    school: 'Mirumoto Two-Heavens Adept',
    about: 'Once a round, with a hand free, wards or traps an attack.',
  },
  {
    name: LION,
    school: 'Akodo Commander',
    about: 'On a hit, trades strife for fatigue and bonus successes, up to the rank.',
  },
  {
    name: PHOENIX,
    school: 'Shiba Guardian',
    about: 'Once a duel, cancels the strife on a check, and refreshes its roller.',
  },
  {
    name: NO_THOUGHT,
    school: 'Kakita Duelist',
    rank: 6,
    about: 'Once a duel, in Void stance, draws and inflicts a critical.',
  },
  {
    name: CROSSING,
    aliases: ['Crossing Blade', 'Crossing Cut'],
    about: 'Draws and attacks at TN 2, for deadliness + bonus successes.',
  },
  {
    name: RISING,
    aliases: ['Rising Blade', 'Rising Cut'],
    about: 'Draws and attacks at Vigilance. A Compromised foe cannot defend.',
  },
  { name: HEARTPIERCING, about: 'In Fire stance, at TN 4, inflicts a critical that is hard to resist.' },
  { name: AS_FIRE, about: "Opportunities on a Fire attack make the foe's next critical more severe." },
  { name: AS_WATER, about: "Opportunities on a Water attack lower the foe's resistance for a turn." },
  { name: AS_EARTH, about: 'Opportunities on an Earth attack raise resistance until the next turn.' },
];

export const SCHOOLS = [...new Set(ABILITIES.flatMap(({ school }) => school ?? []))];

export function abilityNamed(written: string): Ability | undefined {
  return ABILITIES.find(({ name, aliases = [] }) =>
    [name, ...aliases].some((each) => bareName(written).includes(bareName(each))),
  );
}

function isOfSchool({ school = '' }: Bushi, ability: Ability): boolean {
  const known = ability.school?.replace('Duelist', 'Duel').split(/[ -]/).slice(0, 2).join('');
  return known !== undefined && bareName(school).includes(bareName(known));
}

function notApplied(name: string, fault: string): SheetEntry {
  return { name, label: name, kind: 'unknown', about: '', effects: [], fault };
}

export function brings(sheet: Bushi, options: readonly string[]): SheetEntry[] {
  const { school, techniques = [], advantages = [], disadvantages = [] } = sheet;
  const isOneRoll = options.includes('one-roll');
  const own = ABILITIES.filter(
    (each) =>
      (isOfSchool(sheet, each) && sheet.rank >= (each.rank ?? 1)) ||
      techniques.some((written) => abilityNamed(written) === each),
  ).filter(({ name }) => !isOneRoll || name === CRANE || name === CRAB);
  const unbuilt = (
    written: string,
    known: readonly Pick<Ability, 'name' | 'aliases'>[],
    fault: string,
  ): SheetEntry => {
    const meant = nameMeant(written, known);
    return notApplied(written, meant ? `${fault} (did you mean ${meant}?)` : fault);
  };
  return [
    ...own.map(
      ({ name, about }): SheetEntry => ({
        name,
        label: name,
        kind: 'technique',
        about,
        effects: [{ name, to: [] }],
      }),
    ),
    ...(school && !ABILITIES.some((each) => isOfSchool(sheet, each))
      ? [
          unbuilt(
            school,
            SCHOOLS.map((name) => ({ name })),
            'its ability is not built in',
          ),
        ]
      : []),
    ...techniques.flatMap((written) =>
      abilityNamed(written) ? [] : unbuilt(written, ABILITIES, 'it is not built in'),
    ),
    ...[...advantages, ...disadvantages].map((name) =>
      notApplied(name, 'it counts only on a check where the game master says so'),
    ),
  ];
}

const namesIn = weakMemo((effects: readonly Effect[]) => new Set(effects.map(({ name }) => name)));

export function has(duel: Context, seat: Seat, ability: string): boolean {
  return namesIn(duel.effects[seat]).has(ability);
}
