import { broughtBy, type EffectsReport, reportOn } from '../game/effects/brought.ts';
import type { Effect } from '../game/effects/effect.ts';
import { other, type Pair, pair, SEATS } from '../game/seat.ts';
import type { Setup } from '../game/setup.ts';
import type { Matchup } from '../solve/matchup.ts';
import { matchupOf } from './matchup.ts';

/** What the odds of a duel count of each sheet, and what they do not. */
export function effectsInOdds(setup: Setup, { rules, effects, undecided }: Matchup): Pair<EffectsReport> {
  const { sheets, options } = setup;
  return pair((seat) => {
    const brought = broughtBy(rules, sheets[seat], { options, foe: sheets[other(seat)] });
    const inOdds = brought.map((each) => {
      const counted = effects[seat].some(({ name }) => name === each.name);
      if (each.effects.length && !counted) return { ...each, effects: [], fault: whyLeftOut(each.effects) };
      const shiftsOrder =
        undecided !== 'draw' && each.effects.some(({ to }) => to.includes('initiative-a-round'));
      return shiftsOrder
        ? { ...each, fault: 'the odds follow the order of initiative only as far as the first strike' }
        : each;
    });
    return reportOn(inOdds);
  });
}

function whyLeftOut(effects: readonly Effect[]): string {
  return effects.some(({ byGm }) => byGm)
    ? 'the game master inflicts it at will, so the odds leave it out'
    : 'the referee applies it, but with so many other effects the odds cannot count it';
}

/** A sentence for each thing on these sheets that the odds leave out. */
export function caveatsOf({ sheets }: Setup, reports: Pair<EffectsReport>): string[] {
  const all = SEATS.flatMap((seat) =>
    reports[seat].notApplied.map((line) => `Not counted for ${sheets[seat].name}: ${line}`),
  );
  return [...new Set(all)];
}

/** The same for many pairings, each sentence once. */
export function caveatsAmong(setups: readonly Setup[]): string[] {
  return [...new Set(setups.flatMap((setup) => caveatsOf(setup, effectsInOdds(setup, matchupOf(setup)))))];
}
