import { range } from '../../common/lists.ts';
import { capitalised } from '../../common/words.ts';
import { type RuleSet, statFact } from '../../game/index.ts';
import { ABILITIES, brings, SCHOOLS } from './abilities.ts';
import { defence, hits, lands, shaken, warding } from './attack.ts';
import { check, guardian, result, strain, strained } from './check.ts';
import { conditions } from './conditions.ts';
import { COUNTERS, FATIGUE } from './counters.ts';
import { blunting, critical, honing, resisting, wound } from './critical.ts';
import { DUELISTS } from './duelists.ts';
import { EXPERIENCE } from './experience.ts';
import { attackOver, finishingBlow } from './finishing-blow.ts';
import { marker, reserves } from './gauges.ts';
import { conceding, falls, GLORY, judges } from './judges.ts';
import { comparing, enduring, oneRoll, onlyCuts, schools, steeling } from './one-roll.ts';
import { honor, initiative } from './opening.ts';
import { bids, blowsDue, carryOn, lastChance, roundEnd, staredown } from './round.ts';
import { type Bushi, DERIVED_KEYS, FIGURES, fifthGame, RINGS, SKILLS, STATS } from './sheet.ts';
import { spending } from './spends.ts';
import { action, center, gripping, stance, turnEnd, turnStart, unmasking } from './turn.ts';

const AS_SUGGESTED = [{ id: 'usual', label: 'As suggested' }];
const JUDGED = 'The judges then score the duel, and more points win.';

export const fifthEdition: RuleSet<Bushi> = {
  id: 'l5r-5e',
  name: 'L5R fifth edition',
  aliases: ['5e', '5th edition', 'fifth edition', 'l5r 5', 'l5r 5th', 'l5r 5th edition', 'ffg', 'l5r ffg'],
  summary: 'The edition in print: symbol dice, strife, secret bids and the Finishing Blow',
  game: fifthGame,
  options: [
    {
      id: 'one-roll',
      label: 'One Roll',
      summary: 'one check each settles the duel; it takes no other option',
      standsAlone: true,
    },
    { id: 'one-cut', label: 'One Cut', summary: 'the tournament form: one round, and one attack each' },
    {
      id: 'free-draw',
      label: 'Free Draw',
      summary: 'a sheathed duelist may make the Finishing Blow as a Strike',
    },
    { id: 'no-inflaming', label: 'No Inflaming', summary: "Fire's opportunities cannot give the foe strife" },
  ],
  revision: 1,
  victory: {
    touch: `Any critical meets the objective. ${JUDGED}`,
    'first-blood': `A critical of final severity 5 meets the objective. ${JUDGED}`,
    death: `A critical of final severity 12 meets the objective. ${JUDGED}`,
  },
  armor: 'its resistance comes off damage, where ceremonial clothes take off 1',
  facts: [...STATS.filter(({ kind }) => kind !== 'rank'), ...FIGURES.slice(0, DERIVED_KEYS.length)].map(
    ({ key, label, kind }) => ({
      ...statFact(key, label, kind === 'points' || kind === 'wounds'),
      learnedApart: true,
    }),
  ),
  rolls: [
    { id: 'attack', hasTn: true },
    { id: 'Fitness', hasTn: true },
    { id: 'initiative', hasTn: false },
    ...['bonus die', 'reroll', 'Center'].map((id) => ({ id, hasTn: false, isPart: true })),
  ],
  reward: GLORY,
  experience: EXPERIENCE,
  duelists: DUELISTS,
  practice: { a: 'asuka', b: 'haruto', terms: 'touch' },
  uses: (options) =>
    options.includes('one-roll')
      ? [...RINGS, 'melee', 'fitness', 'rank', 'void-points', 'strife']
      : [...RINGS, ...SKILLS, 'rank', 'void-points', 'strife', 'fatigue', ...DERIVED_KEYS],
  details: [
    { key: 'school', label: 'School', examples: SCHOOLS },
    {
      key: 'techniques',
      label: 'Techniques',
      choices: ABILITIES.flatMap(({ name, school }) => (school ? [] : name)),
    },
    ...FIGURES.map(({ key, label, min, max }) => ({ key, label, range: { min, max } })),
    { key: 'advantages', label: 'Advantages', examples: ['Quick Reflexes'], isList: true },
    { key: 'disadvantages', label: 'Disadvantages', examples: ['Bluntness'], isList: true },
  ],
  wounds: FATIGUE,
  counters: COUNTERS,
  conditions,
  catalogue: [],
  vocabulary: { subjects: [], asksBefore: [], followsHits: false, circumstances: {} },
  brings,
  uncounted: (options) =>
    options.includes('one-roll')
      ? undefined
      : 'They leave out Center, one-handed grips, Shattering Parry, not defending, and the rarer ways to spend opportunities.',
  habits: [
    { topic: 'keep', label: 'Keep dice', picks: AS_SUGGESTED },
    { topic: 'opportunities', label: 'Spend opportunities', picks: AS_SUGGESTED },
    {
      topic: 'bid',
      label: 'Bid, if it is safe',
      picks: range(0, 6).map((bid) => ({ id: `${bid}`, label: `${bid} strife` })),
    },
    {
      topic: 'stance',
      label: 'Take this stance, if it is safe',
      picks: RINGS.map((id) => ({ id, label: capitalised(id) })),
    },
    {
      topic: 'unmask',
      label: 'When I am Compromised',
      picks: ['unmask', 'endure'].map((id) => ({ id, label: capitalised(id) })),
    },
  ],
  flow: [
    ...[honor, initiative, carryOn, blowsDue, staredown, lastChance, bids, roundEnd, judges, falls],
    ...[turnStart, unmasking, stance, gripping, action, center, turnEnd],
    ...[check, guardian, strain, strained, spending, result],
    ...[
      finishingBlow,
      attackOver,
      shaken,
      warding,
      hits,
      lands,
      defence,
      critical,
      honing,
      blunting,
      resisting,
      wound,
    ],
    ...[oneRoll, onlyCuts, schools, steeling, enduring, comparing],
  ],
  begin: (duel) => (duel.options.includes('one-roll') ? oneRoll() : honor()),
  anyTime: (duel, phase, seat) => (bids.is(phase) ? [conceding(duel, seat)] : []),
  marker,
  reserves,
};
