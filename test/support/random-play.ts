import { mostOn } from '../../src/game/sheet.ts';

export { ifUndecided } from '../../src/referee/setup.ts';

import { apply, d10From, RULE_SETS, TERMS, throwDice, usualAnswer } from '../../src/index.ts';

const subsets = ([first, ...rest]) =>
  first ? subsets(rest).flatMap((tail) => [tail, [first, ...tail]]) : [[]];

/** Every rule set, with every terms and every set of its options. */
export const VARIANTS = RULE_SETS.flatMap((rules) =>
  TERMS.flatMap((terms) =>
    subsets(rules.options)
      .filter((some) => some.length < 2 || !some.some(({ standsAlone }) => standsAlone))
      .map((some) => ({ rules, terms, options: some.map(({ id }) => id) })),
  ),
);

export const oneOf = (random, items) => items[Math.floor(random() * items.length)];

export const between = (random, low, high) => low + Math.floor(random() * (high - low + 1));

export function randomSheet(random, rules, name, highest = 4) {
  const sheet = { name, armor: oneOf(random, [0, 5]) };
  for (const { key, kind, min } of rules.game.stats) {
    if (kind !== 'wounds')
      sheet[key] = between(random, min, Math.min(mostOn(rules.game, sheet, key), highest));
  }
  return sheet;
}

/** One of each verb, and each way of paying and lasting. */
export const HOUSE_EFFECTS = [
  { add: '+1k0', to: 'damage' },
  { add: '+2', to: 'initiative' },
  { add: '+1k1', to: 'initiative' },
  { add: 5, to: 'armor-tn' },
  { add: -5, to: 'foe-armor-tn', when: 'fight' },
  { add: '-1k0', to: 'foe-hit' },
  { add: 1, to: 'free-raises' },
  { set: 0, to: 'foe-armor' },
  { explodes: 9, to: 'any' },
  { 'reroll-ones': true, to: 'hit' },
  { reroll: 'any', uses: 2 },
  { reroll: ['strike', 'damage'], keep: 'second', add: '+1k1', cost: 1 },
  { extra: 'one-die', to: 'any', uses: 1, per: 'duel' },
  { add: '+2k1', to: 'skill-rolls', uses: 1 },
  { add: '+1k1', to: ['hit', 'damage'], cost: 1 },
  { add: 10, to: 'armor-tn', cost: 1, lasts: 2 },
].map((effect, index) => ({ name: `House ${index + 1}`, ...effect }));

/** For rules with no catalogue: some of each list that their form offers. */
function randomDetails(random, { details }) {
  const valueFor = ({ choices, examples, isList }) =>
    choices
      ? choices.filter(() => random() < 0.5)
      : isList
        ? examples.filter(() => random() < 0.5)
        : oneOf(random, examples);
  return Object.fromEntries(details.filter(({ range }) => !range).map((each) => [each.key, valueFor(each)]));
}

/** What a sheet lists: a school, a few other entries of the catalogue, and a house effect. */
export function randomEffects(random, rules, most = 3) {
  if (rules.brings) return randomDetails(random, rules);
  const some = (...kinds) => rules.catalogue.filter(({ kind }) => kinds.includes(kind));
  const school = oneOf(random, some('technique'));
  const others = Array.from({ length: between(random, 0, most) }, () =>
    oneOf(random, some('advantage', 'disadvantage', 'kata', 'path')),
  );
  const names = others.flatMap((entry) => entry?.name ?? []);
  return {
    ...(school && { school: `${school.name} ${school.ranks[0]}` }),
    ...(rules.game.typical?.honor
      ? { honor: between(random, 0, 10), stealth: 2, athletics: 2 }
      : Object.fromEntries(rules.game.sideRanks.map(({ key }) => [key, between(random, 0, 3)]))),
    advantages: names,
    holds: names,
    effects: [oneOf(random, HOUSE_EFFECTS)],
  };
}

/** Any legal answer that does not give up the duel. Raises are kept few, or hardly a blow would land. */
export function randomAnswer(random, prompt, sheet) {
  if (prompt.shape === 'dice') return throwDice(prompt.dice, d10From(random));
  if (prompt.shape === 'sheet') return { sheet };
  if (prompt.shape !== 'one') return usualAnswer(prompt);
  const most = oneOf(random, [0, 0, 1, 20]);
  const options = prompt.options.filter(
    ({ surrenders, declares }) => !surrenders && (declares?.raises ?? 0) <= most,
  );
  const weighted = [...options, ...options.filter(({ id }) => id === prompt.usual)];
  return { pick: oneOf(random, weighted).id };
}

export function randomInput(random, duel) {
  const prompt = oneOf(random, duel.prompts);
  return {
    type: 'answer',
    by: prompt.actor,
    answer: randomAnswer(random, prompt, { ...duel.setup.sheets.b, name: `Champion ${duel.log.length}` }),
  };
}

export function playOut(random, start, eachStep = () => {}) {
  let duel = start;
  while (!duel.result) {
    if (duel.log.length > 20_000) throw new Error('The duel does not end.');
    const input = randomInput(random, duel);
    const next = apply(duel, input);
    eachStep(duel, input, next);
    duel = next;
  }
  return duel;
}
