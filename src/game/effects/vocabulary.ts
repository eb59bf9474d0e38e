// The words that effects are written in, each with how it is said. A rule set says which of them it has.

export const ROLLS = {
  assess: 'the assessment',
  focus: 'the Focus roll',
  strike: 'the strike',
  attack: 'attacks in the fight',
  damage: 'damage',
  initiative: 'initiative',
  trait: 'Trait and Ring rolls',
  defence: 'defence rolls',
  'wound-check': 'Wound Checks',
} as const;

export const NUMBERS = {
  'armor-tn': 'Armor TN',
  armor: "armour's part of Armor TN",
  'armor-penalty': "heavy armour's penalty",
  stance: 'what a stance adds to Armor TN',
  reduction: 'Reduction',
  'armor-reduction': "armour's part of Reduction",
  tn: 'own TNs',
  'wound-penalty': 'the wound penalty',
  'penalty-level': 'the wound level that gives the penalty',
  'free-raises': 'free Raises',
  'most-raises': 'the cap on Raises',
  'maneuver-raises': 'the Raises that a maneuver takes',
  'feint-cap': 'the most that a Feint adds',
  'focus-margin': 'the margin that wins the Focus roll',
  'initiative-a-round': "initiative at each round's end",
  attacks: 'attacks a turn',
  'void-roll': 'what a Void point gives a roll',
  'void-armor': 'what a Void point gives Armor TN',
  'void-wounds': 'what a Void point takes off wounds',
  'void-a-round': 'Void points a round',
  soak: 'the wounds taken off a blow just suffered',
  'dice-a-round': "the dice to share among a round's attacks and defences",
  'wound-step': 'the shortfall that costs one more Dramatic Wound',
} as const;

/** These are the same for a whole duel, so an effect on them can have no condition or price. */
export const WOUND_LEVELS = {
  'wounds-a-level': 'the wounds that each level holds',
  'wound-earth': 'Earth, for wound levels',
  healthy: 'the wounds that the Healthy level holds',
} as const;

/** What no number can say. */
export const DEEDS = {
  stun: 'the foe is Stunned: no actions, and an Armor TN of 5 plus armour',
  fatigue: 'the foe is Fatigued: +5 to TNs, and no Full Attack',
  daze: 'the foe is Dazed: -3k0, and only the Defense stances',
  'shed-conditions': 'no Fatigue, Daze or Stun takes hold',
  'fight-on': 'being Down or Out does not stop the duelist',
  'force-reroll': 'when hit, the foe must roll the cut again',
  'center-in-fight': 'Center Stance gives its bonus at once, and allows one attack',
  'center-on-strike': "Center Stance's bonus goes to the strike, and not to Focus",
  'keep-edge': 'the edge from Assessment is always had, and the foe can still earn one too',
  'forgive-raises': 'a roll that misses only by its Raises succeeds without them',
  'count-as-trained': 'a skill of 0 counts as 1',
  'cheat-death': 'a killing blow stops one wound short of death',
  'regain-void': 'a Void point comes back after a round in which the foe spent one',
  'shrug-off': 'when hit, an Earth roll leaves the blow harmless',
  'drop-highest': 'the highest damage die that is kept does not count',
  knack: 'the sword knack of this name may be used in the fight',
  'reroll-action': 'one action die may be rolled again each round',
  'trade-wounds': 'on dealing a Dramatic Wound, one may be taken to deal one more',
  'punish-miss': "after the foe misses, the round's next attack is at TN 5",
  'actions-for-damage': 'before an attack, each action given up keeps one more damage die',
  'actions-for-wounds': 'before a Wound Check, each action given up adds +1k1 to it',
} as const;

/** What an effect can wait for, as its owner would say it. */
export const CIRCUMSTANCES = {
  fight: 'in the ordinary fight',
  death: 'in a duel to the death',
  armored: 'in armour',
  faster: 'with the higher initiative',
  edge: 'with the edge from Assessment',
  centered: 'in Center Stance',
  'after-center': 'in the round after Center Stance',
  'attack-stance': 'in Attack stance',
  'full-attack': 'in Full Attack',
  defense: 'in Defense stance',
  'full-defense': 'in Full Defense',
  cut: 'on a strike or an attack',
  'increased-damage': 'with Raises for damage',
  feint: 'on a Feint',
  disarm: 'on a Disarm',
  knockdown: 'on a Knockdown',
  'extra-attack': 'on an Extra Attack',
  lunge: 'on a Lunge',
  strength: 'on a Strength roll',
  won: "once the maneuver's Strength roll is won",
  iaijutsu: 'on an Iaijutsu roll',
  kenjutsu: 'on a Kenjutsu roll',
  void: 'with a Void point on the roll',
  'void-unspent': "with the round's Void point unspent",
  'three-raises': 'with three or more Raises',
  hard: 'at TN 25 or more',
  'first-attack': 'on the first cut of a turn',
  'has-attacked': 'after the first cut of the duel',
  'has-hit': 'after the first damage roll of the duel',
  attacked: 'when attacked since the last turn',
  'attacked-last-round': 'after a round in which the foe attacked',
  'raised-against': 'when the foe has Raised since the last turn',
  stunned: 'when Stunned',
  wounded: 'with a wound penalty',
  'foe-less-honor': 'against a lower Honor Rank',
  'foe-higher-rank': 'against a higher Rank',
  'foe-heavy-armor': 'against armour of more than +5',
} as const;

/** What an effect can be called on before, besides a roll. */
export const MOMENTS = { round: 'a round' } as const;

export type RollSubject = keyof typeof ROLLS;
export type Deed = keyof typeof DEEDS;
export type Circumstance = keyof typeof CIRCUMSTANCES;
/** A formula names its subject, and the effects on that join in. */
export type Subject =
  RollSubject | keyof typeof NUMBERS | keyof typeof WOUND_LEVELS | keyof typeof MOMENTS | Deed;

export const FOES = 'foe-';

/** A subject of the duelist's own, or of the foe's. */
export type EffectTarget = Subject | `${typeof FOES}${Subject}`;

/** Short ways to name several rolls. */
export const GROUPS = {
  any: { words: 'any roll', rolls: Object.keys(ROLLS) as RollSubject[] },
  hit: { words: 'rolls to hit', rolls: ['strike', 'attack'] },
  'iaijutsu-rolls': { words: 'Iaijutsu rolls', rolls: ['assess', 'focus', 'strike'] },
  'skill-rolls': { words: 'skill rolls', rolls: ['assess', 'focus', 'strike', 'attack', 'defence'] },
  'school-skills': { words: 'school skill rolls', rolls: ['assess', 'focus', 'strike', 'attack'] },
} as const satisfies Record<string, { words: string; rolls: readonly RollSubject[] }>;

export type Group = keyof typeof GROUPS;

/** All that `to` can name, with its words. */
export const NAMEABLE: Readonly<Record<string, string>> = {
  ...Object.fromEntries(Object.entries(GROUPS).map(([group, { words }]) => [group, words])),
  ...ROLLS,
  ...NUMBERS,
  ...WOUND_LEVELS,
};

export function ownWord(word: string): string {
  return word.startsWith(FOES) ? word.slice(FOES.length) : word;
}

export function oneOrMore<Each>(given: Each | readonly Each[] | undefined): readonly Each[] {
  return given === undefined ? [] : Array.isArray(given) ? given : [given as Each];
}
