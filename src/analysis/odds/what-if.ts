import { BONUS, broughtBy, isHeld } from '../../game/effects/brought.ts';
import { type Pair, SEATS, type Seat } from '../../game/seat.ts';
import type { Setup } from '../../game/setup.ts';
import { type SetupRequest, withConditionsHeld } from '../../referee/setup.ts';
import { rulesNamed } from '../../rules/index.ts';
import type { Chances } from '../chances.ts';
import { type Job, runHere } from '../job.ts';
import { inOdds, oddsSetup } from '../matchup.ts';
import type { Work } from '../progress.ts';
import type { SolvedChances } from '../question.ts';
import { isHalfOfRing, ranksOf, withRankMoved } from '../tuning/ranks.ts';
import { Variants } from './variants.ts';

export interface WhatIf {
  /** What one more rank adds to that duelist's own score. It is `null` for a stat already at its highest. */
  readonly ranks: readonly {
    readonly key: string;
    readonly label: string;
    readonly gain: Pair<number | null>;
  }[];
  /** A's chances with each optional rule turned the other way. */
  readonly options: readonly ({
    readonly id: string;
    readonly label: string;
    readonly added: boolean;
  } & Chances)[];
  /** What each effect adds to its owner's score. One that `isOff` would, if the table judged its condition to hold. */
  readonly effects: readonly (Toggle & { readonly worth: number })[];
  readonly exact: boolean;
  /** How far a typical one of these differences may be out. */
  readonly error: number;
}

interface Toggle {
  readonly seat: Seat;
  readonly name: string;
  readonly label: string;
  readonly isOff: boolean;
}

export function* whatIf(request: SetupRequest, first?: Seat): Work<WhatIf> {
  return yield* runHere(whatIfJob(request, first));
}

/** Until it is done, its result has the rows that have been solved. */
export function whatIfJob(request: SetupRequest, first?: Seat): Job<WhatIf> {
  const setup = oddsSetup(request);
  const rules = rulesNamed(setup.rules);
  const variants = new Variants(setup, first);
  const withSheet = (seat: Seat, sheet: Setup['sheets'][Seat]): Partial<SetupRequest> => ({
    sheets: { ...setup.sheets, [seat]: sheet },
  });

  const all = ranksOf(rules, setup.options);
  // Half of a ring is seldom worth anything, so those rows come last.
  const ranks = all
    .toSorted((x, y) => Number(isHalfOfRing(all, x)) - Number(isHalfOfRing(all, y)))
    .map((rank) => {
      const [a, b] = SEATS.map((seat) => {
        const better = withRankMoved(rules.game, setup.sheets[seat], rank, 1);
        return better && variants.with(withSheet(seat, better));
      });
      return { ...rank, a, b };
    });
  const effects = togglesOf(setup).map((toggle) => {
    const { seat, name, isOff } = toggle;
    return {
      toggle,
      variant: variants.with(
        isOff
          ? withSheet(seat, withConditionsHeld(rules, setup.sheets[seat], [name]))
          : { without: { [seat]: [name] } },
      ),
    };
  });
  const alone = rules.options.flatMap(({ id, standsAlone }) => (standsAlone ? id : []));
  const options = rules.options.map(({ id, label }) => {
    const added = !setup.options.includes(id);
    const others = alone.includes(id)
      ? []
      : setup.options.filter((each) => each !== id && !alone.includes(each));
    return {
      id,
      label,
      added,
      variant: variants.with({ options: added ? [...others, id] : others }, true),
    };
  });

  function resultFrom({ score }: SolvedChances): WhatIf {
    const gainOf = (seat: Seat, figures: SolvedChances | undefined): number | undefined =>
      figures && (seat === 'a' ? figures.score - score : score - figures.score);
    const errors = variants.solved.map(({ error }) => error).sort((x, y) => x - y);
    return {
      ranks: ranks.flatMap(({ key, label, ...asked }) => {
        const [a, b] = SEATS.map((seat) => (asked[seat] ? gainOf(seat, asked[seat].figures) : null));
        return a === undefined || b === undefined ? [] : { key, label, gain: { a, b } };
      }),
      options: options.flatMap(({ variant: { figures }, ...option }) => {
        if (!figures) return [];
        const { exact: _, error: __, ...chances } = figures;
        return { ...option, ...chances };
      }),
      effects: effects.flatMap(({ toggle, variant }) => {
        const gain = gainOf(toggle.seat, variant.figures);
        return gain === undefined ? [] : { ...toggle, worth: toggle.isOff ? gain : -gain };
      }),
      exact: !errors.at(-1),
      error: errors[errors.length >> 1] || (errors.at(-1) ?? 0),
    };
  }

  return {
    batches: variants.batches(),
    done: () => variants.done,
    result() {
      const { figures } = variants.base;
      const found = figures && resultFrom(figures);
      return found?.ranks.length ? found : undefined;
    },
  };
}

function togglesOf({ rules, sheets, effects }: Setup): Toggle[] {
  return SEATS.flatMap((seat) =>
    broughtBy(rulesNamed(rules), sheets[seat])
      .filter(
        ({ kind, name }, at, all) => kind !== 'rule' && all.findIndex((each) => each.name === name) === at,
      )
      .map(({ name, label, onlyIf }) => ({
        seat,
        name,
        label: name === BONUS ? 'Bonuses' : label,
        isOff: Boolean(onlyIf) && !isHeld(sheets[seat], name),
      }))
      .filter(({ name, isOff }) => isOff || inOdds(effects)[seat].some((each) => each.name === name)),
  );
}
