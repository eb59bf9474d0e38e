import { apply, MARKUPS, parseThrow, startDuel, storyOf, transcript, viewOf } from '../../src/index.ts';

/** A duel played from a script. Every step is an input, so scripted dice that are not called for are refused. */
export class Stage {
  constructor(request) {
    this.duel = startDuel(request);
  }

  /** Each step is an actor and an answer: `a focus`, `b 5 14 1`, `a =17`, `a finesse panache`, `gm permit`. */
  play(...steps) {
    for (const step of steps.flat()) {
      const [, by, said] = /^(\w+) ?(.*)$/s.exec(step);
      this.input({ type: 'answer', by, answer: answerTo(this.prompt(by), said) });
    }
    return this;
  }

  input(input) {
    this.duel = apply(this.duel, input);
    return this;
  }

  rule(ruling) {
    return this.input({ type: 'ruling', ruling });
  }

  prompt(actor) {
    return this.duel.prompts.find((prompt) => actor === undefined || prompt.actor === actor);
  }

  /** Who is asked what, such as `['a ladder']`. */
  get asked() {
    return this.duel.prompts.map(({ actor, topic }) => `${actor} ${topic}`);
  }

  choices(actor) {
    return this.prompt(actor).options.map(({ id }) => id);
  }

  option(id, actor) {
    return this.prompt(actor).options.find((option) => option.id === id);
  }

  /** Without the chances, which have tests of their own. */
  leadsTo(id, actor) {
    return this.option(id, actor).leadsTo.replace(/ \([<>]?\d+%( to hit)?\)/g, '');
  }

  sheet(seat) {
    return this.duel.state.duelists[seat].sheet;
  }

  view(viewer) {
    return viewOf(this.duel, viewer);
  }

  told(viewer = 'gm') {
    return transcript(storyOf(this.duel, viewer), MARKUPS.text);
  }

  get result() {
    return this.duel.result;
  }
}

function answerTo(prompt, said) {
  switch (prompt?.shape) {
    case 'dice':
      return parseThrow(said, prompt.dice);
    case 'several':
      return { picks: said.split(' ') };
    case 'number':
      return { number: Number(said) };
    case 'text':
      return { text: said };
    default:
      return { pick: said };
  }
}

export function times(count, steps) {
  return Array.from({ length: count }, () => steps).flat();
}

/** `count` Focuses in turn from `first`, then the call of Strike. */
export function ladder(first, count) {
  const turn = (n) => (n % 2 === 0 ? first : { a: 'b', b: 'a' }[first]);
  return Array.from({ length: count + 1 }, (_, n) => `${turn(n)} ${n < count ? 'focus' : 'strike'}`);
}

function stageFor(rules, usual) {
  return ({ a, b, ...setup } = {}) =>
    new Stage({
      rules,
      ...setup,
      sheets: { a: { ...usual, name: 'Aoi', ...a }, b: { ...usual, name: 'Ren', ...b } },
    });
}

const knacks = { 'first-strike': 3, attack: 3, parry: 2, footwork: 1, mastery: 1 };
export const seventhSea = stageFor('7th-sea', {
  brawn: 3,
  finesse: 3,
  wits: 3,
  resolve: 3,
  panache: 3,
  ...knacks,
});

const samurai = {
  earth: 2,
  water: 2,
  fire: 2,
  air: 2,
  agility: 3,
  reflexes: 3,
  void: 2,
  iaijutsu: 3,
  kenjutsu: 2,
  rank: 1,
};
export const firstEdition = stageFor('l5r-1e', samurai);
export const fourthEdition = stageFor('l5r-4e', samurai);

/** A first-edition duel up to a's first choice of Focus or Strike. */
export const READY = ['a skip', 'b skip', 'a plain', 'b plain', 'a =12', 'b =5', 'a first'];

export const fifthEdition = stageFor('l5r-5e', {
  air: 2,
  earth: 2,
  fire: 2,
  water: 2,
  void: 2,
  melee: 1,
  meditation: 1,
  fitness: 1,
});
