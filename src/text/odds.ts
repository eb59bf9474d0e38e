import type { AdvisedOption } from '../analysis/advice/advice.ts';
import type { Chances } from '../analysis/chances.ts';
import type { Forecast, LadderAdvice, Sequels } from '../analysis/odds/forecast.ts';
import type { WhatIf } from '../analysis/odds/what-if.ts';
import { listed, percent } from '../common/words.ts';
import { type Pair, SEATS } from '../game/seat.ts';
import { type Setup, TERMS_IN_WORDS } from '../game/setup.ts';
import { rulesNamed } from '../rules/index.ts';

/** Rules go by their ids where those can be typed as flags, and by their names anywhere else. */
type Naming = 'ids' | 'names';

/** The conditions of a duel, naming only those that apply. */
export function conditions(
  { rules, terms, options, undecided, from, armored, sheets }: Setup,
  naming: Naming = 'ids',
): string {
  const { game, name, options: all } = rulesNamed(rules);
  const labels = all.filter(({ id }) => options.includes(id)).map(({ label }) => label);
  const armour = SEATS.filter((seat) => armored[seat] && game.armor(sheets[seat])).map(
    (seat) => `${sheets[seat].name} in armour`,
  );
  const ifUndecided = {
    draw: 'else a draw',
    fight: 'else they fight on',
    ask: 'else they fight on',
    resheathe: 'else they resheathe',
    judges: '',
  }[undecided];
  const [edition, extras] = naming === 'ids' ? [rules, options] : [name, labels];
  return [edition, TERMS_IN_WORDS[terms], from ? 'with swords drawn' : ifUndecided, ...extras, ...armour]
    .filter(Boolean)
    .join(', ');
}

export function outcomes({ win, draw, loss }: Chances, decimals: number = 1): string {
  return `wins ${percent(win, decimals)}, draws ${percent(draw, decimals)}, loses ${percent(loss, decimals)}`;
}

/** The whole answer in one line to paste into a chat. */
export function headline(forecast: Forecast, naming: Naming = 'ids'): string {
  const { setup, names, score, exact, error } = forecast;
  const figure = exact ? percent(score, 1) : `about ${percent(score, 1)} ± ${margin(error)}`;
  return `${setup.sheets.a.name} against ${setup.sheets.b.name} (${conditions(setup, naming)}): ${names.a} ${outcomes(forecast)}; score ${figure}.`;
}

/** What would come of a duel that is often drawn, if it went on instead. */
export function ifTheyGoOn({ names }: Forecast, sequels: Sequels): string[] {
  const line = (way: string, { win, draw, loss, dies, kills, exact }: Sequels['fight']): string => {
    const figure = (chance: number): string => percent(chance, exact ? 1 : 0);
    const drawn = draw >= 0.005 ? `, and ${figure(draw)} are still drawn` : '';
    const dying =
      dies + kills >= 0.005
        ? ` ${names.a} dies ${figure(dies)} of the time, and ${names.b} ${figure(kills)}.`
        : '';
    return `If they ${way} instead of drawing, ${names.a} wins ${exact ? '' : 'about '}${figure(win)} and ${names.b} ${figure(loss)}${drawn}.${dying}`;
  };
  return [line('resheathe', sequels.resheathe), line('fight on', sequels.fight)];
}

/** A difference between two scores. */
export function margin(difference: number, signed: boolean = false): string {
  const size = Math.abs(100 * difference);
  if (size < 1e-9) return '0%';
  if (size < 0.05) return signed ? 'about 0%' : '<0.1%';
  return `${signed ? (difference < 0 ? '-' : '+') : ''}${size.toFixed(1)}%`;
}

export function betterChoice({ best, focus, strike }: LadderAdvice): string {
  if (focus === null) return 'Strike, with no Focus left';
  const by = margin(focus - strike);
  return by === '0%' ? 'either' : `${best === 'focus' ? 'Focus' : 'Strike'}, by ${by}`;
}

export function adviceFigures({ score, win, draw, loss, dies, mix }: AdvisedOption): string {
  const dying = dies ? `, die ${percent(dies)}` : '';
  const often = mix ? `; choose it ${percent(mix)} of the time, at random` : '';
  return `score ${percent(score, 1)} (win ${percent(win)}, draw ${percent(draw)}, lose ${percent(loss)}${dying})${often}`;
}

/** Odds are never called exact without a word of what they leave out. */
export function exactnessOf({ caveats }: Pick<Forecast, 'caveats'>): string {
  return caveats.length ? 'exact, but for what is not counted' : 'exact';
}

export function estimates(error: number): string {
  return `estimates, good to about ±${margin(error)}`;
}

/** The names of the effects that the odds count, and a sentence for each that they do not. */
export function effectsCounted({ names, effects, caveats, basis }: Forecast): string[] {
  const counted = SEATS.flatMap((seat) => {
    const { labels } = effects[seat];
    return labels.length ? `Counted for ${names[seat]}: ${listed(labels)}.` : [];
  });
  return [...basis, ...counted, ...caveats];
}

export function effectWorths(names: Pair<string>, effects: WhatIf['effects']): string[][] {
  return effects.map(({ seat, label, isOff, worth }) => [
    names[seat],
    isOff ? `${label}, if it held` : label,
    margin(worth, true),
  ]);
}

/** Whether a difference would be shown as more than nothing. */
export function isWorthShowing(difference: number | null): boolean {
  return Math.abs(difference ?? 0) >= 0.0005;
}

/** What the figures mean and take for granted. */
export function smallPrint(
  exact: boolean,
  { assumed, caveats }: Pick<Forecast, 'assumed' | 'caveats'>,
): string {
  const kind = exact ? exactnessOf({ caveats }) : 'estimates, good to the error given';
  return `The score is the chance to win plus half the chance to draw. The figures are ${kind}. ${assumed.join(' ')}`;
}

/** Without the rows that are worth nothing. */
export function withoutIdleRows(changes: WhatIf): WhatIf {
  return {
    ...changes,
    ranks: changes.ranks.filter(({ gain }) => SEATS.some((seat) => isWorthShowing(gain[seat]))),
    effects: changes.effects.filter(({ worth }) => isWorthShowing(worth)),
  };
}

/** In a review: what should have been chosen, and why. The reason says "you", so it names whom that means. */
export function missedChoice({ label, beats, reason }: AdvisedOption, name: string): string {
  return `The best choice was "${label}". A master would tell ${name}: ${beats ? `that way, ${beats.because}.` : reason}`;
}
