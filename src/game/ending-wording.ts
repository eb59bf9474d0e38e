import { type IfUndecided, TERMS_IN_WORDS } from './setup.ts';
import { type Ask, explanation, heading, type Offer, type Reason, ruleEvents } from './wording.ts';

const WAYS_ON: Record<IfUndecided, string> = {
  fight: 'Fight on',
  resheathe: 'Resheathe',
  draw: 'Call it a draw',
};

export const told = ruleEvents({
  death: ({ name }) => `${name} falls dead.`,
  fallen: ({ name }) => `${name} falls, and can fight no more.`,
  yield: ({ name }) => `${name} lowers the blade and yields.`,
  killed: ({ name, foe }) => ({ kind: 'death', text: `${foe} ends it with one stroke. ${name} is dead.` }),
  disgrace: ({ name }) => `${name} would not stand down, and dies in disgrace.`,
  spared: ({ name, foe }) => `${foe} sheathes the blade, and spares ${name}.`,
  undecided: () => 'The strikes have decided nothing.',
  wish: ({ name }, { way }: { way: IfUndecided }) => `${name} would ${WAYS_ON[way].toLowerCase()}.`,
  fight: () => 'The blades stay out. It is an ordinary sword fight now.',
  resheathe: () => [
    'Both blades slide home, and the duelists take their stances again.',
    explanation('Wounds, spent points and facts learned stay. All else starts afresh.'),
  ],
  round: ({ duel }) => heading(`Round ${duel.round}`),
  stalemate: (_, { rounds }: { rounds: number }) =>
    `${rounds} times running, no blow has landed. The witnesses call a halt.`,
});

export const yielding: Offer = ({ duel, foe }) => [
  'Yield',
  `you lose, and ${foe} ${duel.terms === 'death' ? 'kills or spares you' : 'wins'}`,
];

export const mercy: Ask = ({ name, foe }) => ({
  text: `${name} has won, and ${foe} still breathes. The duel was to the death.`,
});
export const kill: Offer = ({ foe }) => ['Kill', `${foe} dies`];
export const spare: Offer = ({ foe }) => ['Spare', `${foe} lives, beaten`];

export const wish: Ask = ({ name, hasGm }) => ({
  text: `${name}: how should the duel go on? If the two of you differ, ${hasGm ? 'the game master decides' : 'you fight on'}.`,
  toBoth: 'How does the duel go on?',
});
export const wishesDiffer: Ask = () => ({ text: 'The duelists differ. How does the duel go on?' });

export function wayOn(way: IfUndecided): Offer {
  return ({ duel }) => [
    WAYS_ON[way],
    {
      fight: `an ordinary sword fight, still ${TERMS_IN_WORDS[duel.terms]}`,
      resheathe: 'begin again from the stances; wounds and spent points stay',
      draw: `the duel ends with no winner and no ${duel.rules.reward.name}`,
    }[way],
    [WAYS_ON[way], { fight: 'an ordinary sword fight', resheathe: 'begin again', draw: 'nobody wins' }[way]],
  ];
}

export function whyWayOn(way: IfUndecided, isRefused: boolean): Reason {
  return (_, foe) =>
    isRefused
      ? `${foe} has asked for something else, so it comes to a fight unless a game master rules otherwise.`
      : {
          fight: 'This is how a fight goes when you both play your best.',
          resheathe: `If ${foe} agrees, this is how a fresh exchange goes, with a fight after it if need be.`,
          draw: `If ${foe} agrees, nobody wins and nobody dies. If not, expect a fight.`,
        }[way];
}
