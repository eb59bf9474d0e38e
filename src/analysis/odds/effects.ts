import { broughtBy, type EffectsReport, reportOn } from '../../game/effects/brought.ts';
import { other, type Pair, pair, SEATS } from '../../game/seat.ts';
import type { Setup } from '../../game/setup.ts';
import { rulesNamed } from '../../rules/index.ts';

/** What the odds of a duel count of each sheet, and what they do not. */
export function effectsInOdds({
  rules,
  sheets,
  options,
  effects,
  undecided,
  armored,
}: Setup): Pair<EffectsReport> {
  return pair((seat) => {
    const brought = broughtBy(rulesNamed(rules), sheets[seat], {
      options,
      foe: sheets[other(seat)],
      mayFight: undecided === 'fight',
      armored: armored[seat],
    });
    return reportOn(
      brought.map((each) => {
        const isCounted = effects[seat].some(({ name, byGm }) => name === each.name && !byGm);
        const fault = each.effects.some(({ byGm }) => byGm)
          ? 'the game master inflicts it at will, so the odds leave it out'
          : 'it has been set aside for this duel';
        return isCounted || !each.effects.length ? each : { ...each, effects: [], fault };
      }),
    );
  });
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
  return [...new Set(setups.flatMap((setup) => caveatsOf(setup, effectsInOdds(setup))))];
}
