import { effectsOf } from '../../src/game/index.ts';
import { apply, Refusal, seededRandom, startDuel, storyOf, viewOf } from '../../src/index.ts';
import {
  between,
  HOUSE_EFFECTS,
  oneOf,
  randomAnswer,
  randomEffects,
  randomInput,
  randomSheet,
} from './random-play.ts';

/** Public choices and outcomes, and what Aoi learned. Twins agree in these, and may differ in all else. */
const AGREED = ['contest', 'first', 'focus', 'declared', 'learned', 'learned-nothing'];

/** The fourth edition's Focus is rolled in the open too. */
const hasStruck = (duel) =>
  duel.prompts.some(({ topic, shape }) => topic === 'Focus' && shape === 'dice') ||
  duel.log.at(-1)?.events.some(({ text }) => text === 'The strikes');

/** The duel at each moment before the strikes. Aoi answers from a seed, so that both twins get the same. */
function untilStrikes(request, seed, answerForRen, random) {
  const own = seededRandom(seed);
  const moments = [];
  for (let duel = startDuel(request); !hasStruck(duel); ) {
    const prompt = seed % 2 ? duel.prompts[0] : duel.prompts.at(-1);
    // A die that breaks a tie is the program's, and is rolled before anyone is shown anything.
    if (prompt.actor !== 'gm' || prompt.shape !== 'dice') moments.push(duel);
    const answer =
      prompt.actor === 'b'
        ? answerForRen(prompt)
        : randomAnswer(prompt.actor === 'gm' && prompt.shape === 'dice' ? random : own, prompt);
    duel = apply(duel, { type: 'answer', by: prompt.actor, answer, auto: true });
  }
  return moments;
}

function agreed(moments) {
  const last = moments.at(-1);
  const events = storyOf(last, 'a').filter(({ kind }) => AGREED.includes(kind));
  return JSON.stringify([
    last.state.phase,
    // Void on initiative is declared openly, and everyone sees whether it has changed the order.
    moments.map(({ state }) => state.initiative).filter((seat, at, all) => seat !== all[at - 1]),
    events.map(({ kind, seat, text }) => [kind, seat, ['learned', 'declared'].includes(kind) && text]),
  ]);
}

/**
 * Effects that a duelist can keep secret until the strikes. That he is weighing a reroll (E4) or a contest is no
 * secret, and nor is what acts on the other's own rolls, or on the order of initiative.
 */
function secretEffects(random, rules, sheet) {
  const isSecret = ({ to, again, contest }) =>
    !again &&
    !contest &&
    !to.some((aim) =>
      /^foe-(assess|focus|initiative|trait)|initiative-a-round|regain-void|focus-margin/.test(aim),
    );
  for (;;) {
    const effects = randomEffects(random, rules);
    if (effectsOf(rules, rules.game.complete({ ...sheet, ...effects }).sheet).every(isSecret)) return effects;
  }
}

function unlessRefused(move) {
  try {
    return move();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** What may differ and show at once, by the rules themselves: conditions, whose turn comes first, dice in the hand, and the strife and Vigilance that Aoi finds. */
const mayShow = (duel) => {
  const { duelists, tallies } = viewOf(duel, 'audience');
  const dice = duel.prompts.map((prompt) => prompt.dice);
  return JSON.stringify([
    duelists.b.condition,
    tallies.a.turn,
    tallies.b.turn,
    dice,
    duel.state.duelists.a.knows.strife,
    duel.state.duelists.a.knows.vigilance,
  ]);
};

/**
 * Where every die is rolled in the open, the same moves are made with another sheet for Ren, for as long as they can
 * be. It has other limits, strife, fatigue and Void points, and other ranks where none has been rolled.
 */
function openTwins({ rules, terms, options }, seed, withEffects, random) {
  const sheet = (name) => ({
    ...randomSheet(random, rules, name),
    ...(withEffects && randomEffects(random, rules)),
  });
  const request = {
    rules: rules.id,
    terms,
    options,
    sheets: { a: sheet('Aoi'), b: { ...sheet('Ren'), honor: 50 } },
    gm: false,
  };
  const [first, inputs] = [[startDuel(request)], []];
  while (!first.at(-1).result && inputs.length < 40) {
    inputs.push(randomInput(random, first.at(-1)));
    first.push(apply(first.at(-1), inputs.at(-1)));
  }
  const { knows } = first.at(-1).state.duelists.a;
  const unrolled = rules.game.stats.filter(({ key, kind }) => /trait|skill/.test(kind) && !(key in knows));
  const b = {
    ...first[0].setup.sheets.b,
    ...Object.fromEntries(unrolled.map(({ key }) => [key, between(random, 1, 5)])),
    ...{
      strife: between(random, 1, 2),
      fatigue: between(random, 1, 2),
      honor: 70,
      vigilance: first[0].setup.sheets.b.vigilance + (seed % 2),
      focus: first[0].setup.sheets.b.focus + (seed % 2),
    },
    ...{ composure: first[0].setup.sheets.b.composure + 1, endurance: between(random, 8, 14) },
  };
  b['void-points'] = b.void;
  const second = [startDuel({ ...request, sheets: { ...request.sheets, b } })];
  for (const [at, input] of inputs.entries()) {
    const next = unlessRefused(() => apply(second.at(-1), input));
    if (!next || mayShow(next) !== mayShow(first[at + 1])) break;
    second.push(next);
  }
  return second.length > 4 ? [first.slice(0, second.length), second] : null;
}

/** Two duels in which Ren's unlearned ranks, private rolls and private choices differ, if such can be found. */
export function twinDuels({ rules, terms, options }, seed, withEffects, random = seededRandom(seed)) {
  if (rules.game.hasSymbolDice) return openTwins({ rules, terms, options }, seed, withEffects, random);
  const sheets = { a: randomSheet(random, rules, 'Aoi'), b: randomSheet(random, rules, 'Ren') };
  if (withEffects) {
    // Aoi's own rolls would tell her of Ren's Honor and Rank, if her effects went by them.
    Object.assign(sheets.a, {
      effects: [
        oneOf(
          random,
          HOUSE_EFFECTS.filter(({ reroll, extra }) => !reroll && !extra),
        ),
      ],
    });
    Object.assign(sheets.b, secretEffects(random, rules, sheets.b));
  }
  const request = { rules: rules.id, terms, options, sheets, armored: { a: true, b: true } };
  const picks = [];
  const first = untilStrikes(
    request,
    seed,
    (prompt) => {
      const answer = randomAnswer(random, prompt);
      if (answer.pick) picks.push([prompt.topic, answer.pick]);
      return answer;
    },
    random,
  );
  const { knows } = first.at(-1).state.duelists.a;

  for (let tries = 0; tries < 40; tries++) {
    const school = 'school' in knows ? sheets.b.school : 'Another';
    const b = {
      ...sheets.b,
      school,
      ...(withEffects && !('school' in knows) && secretEffects(random, rules, sheets.b)),
    };
    for (const { key, kind, min, max } of rules.game.stats) {
      if (kind !== 'wounds' && !(key in knows)) b[key] = between(random, min, Math.min(max, 5));
    }
    const left = [...picks];
    const alike = (prompt) => {
      const at = left.findIndex(([topic]) => topic === prompt.topic);
      const [, pick] = at < 0 ? [] : left.splice(at, 1)[0];
      const legal = prompt.options?.some(({ id }) => id === pick);
      return legal && (prompt.topic === 'ladder' || random() < 0.7) ? { pick } : randomAnswer(random, prompt);
    };
    const second = untilStrikes({ ...request, sheets: { ...sheets, b } }, seed, alike, random);
    if (agreed(second) === agreed(first)) return [first, second];
  }
  return null;
}

/** Each different thing that a viewer is shown, in order, as JSON. */
export function seenBy(viewer, moments) {
  const shown = moments.map((duel) => JSON.stringify([viewOf(duel, viewer), storyOf(duel, viewer)]));
  return shown.filter((now, index) => now !== shown[index - 1]);
}
