import { exchangeOver } from '../../game/ending.ts';
import { end, type Next, type Phase, type Rule, rule, tell } from '../../game/phase.ts';
import type { Declaration } from '../../game/prompt.ts';
import { other, pair, SEATS, type Seat } from '../../game/seat.ts';
import { type Call, type Ladder, ladderOf } from '../common/ladder.ts';
import { type Declarable, declarations } from '../common/raises.ts';
import { told as blows, whyBlow } from '../common/wording.ts';
import { BEFORE_A_BLOW, declared, land, mostRaises } from '../l5r/blows.ts';
import { conceding } from '../l5r/concession.ts';
import type { Context, Samurai } from '../l5r/sheet.ts';
import * as l5r from '../l5r/wording.ts';
import { reflexes } from './contests.ts';
import { damageOf, type Hit, strikeHit, strikeKills, strikeOf } from './formulas.ts';
import { hits } from './hits.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

interface Strike extends Call {
  readonly striker: Seat;
  readonly replying: boolean;
}

/** Two strikes at once. `quicker` had the higher Reflexes total, which counts only where a first hit wins. */
interface Clash extends Call {
  readonly shaken: boolean;
  readonly quicker: Seat | null;
}

/** Each has as many free Focuses as their Void ring. The caller's opponent strikes first. */
export const ladder: Ladder<Samurai> = ladderOf({
  freeFocuses: (sheet) => sheet.void,
  strikeOf,
  otherChoices: (duel, seat) => [conceding(duel, seat)],
  proviso: ({ options }) => (options.includes('kharmic-strike') ? say.UNLESS_REFLEXES : ''),
  called: ({ options }, { caller, focuses }) => {
    const striker = other(caller);
    if (options.includes('kharmic-strike')) return reflexes({ caller, focuses });
    return tell(blows.opening(striker), strike({ caller, focuses, striker, replying: false }));
  },
});

export const strike: Rule<Samurai, Strike> = rule('strike', (duel, at) => ({
  kind: 'choose',
  seat: at.striker,
  topic: 'strike',
  ...BEFORE_A_BLOW,
  ask: l5r.strike(at.replying),
  choices: declarations({
    next: (each) => tell(declared(at.striker, each), cut({ raises: each.raises, point: each.point, ...at })),
    ...declarable(duel, at.striker, at),
  }),
}));

/** The other strikes back after a miss, or after a hit in a duel to the death. */
export const cut: Rule<Samurai, Strike & Declaration> = rule('cut', (duel, at) => {
  const { caller, focuses, striker, replying, raises } = at;
  const reply = replying
    ? exchangeOver()
    : strike({ caller, focuses, striker: other(striker), replying: true });
  return {
    kind: 'check',
    attempt: strikeOf(duel, striker, at, at),
    success: () =>
      tell(
        blows.hit(striker, { blow: 'strike' }),
        struck(duel, [strikeHit(duel, striker, at, raises)], striker, reply),
      ),
    failure: () => tell(blows.miss(striker, { blow: 'strike' }), reply),
  };
});

/** Both strikes are rolled before either takes effect. If both hit, a first hit is the quicker's. */
export const clash: Rule<Samurai, Clash> = rule('clash', (duel, at) => ({
  kind: 'contest',
  sealed: true,
  countsSuccess: true,
  sides: pair((seat) => ({
    declaring: {
      topic: 'strike',
      ...BEFORE_A_BLOW,
      ask: l5r.clash,
      choices: declarations(declarable(duel, seat, at)),
      shown: (each) => declared(seat, each),
    },
    attempt: (each) => strikeOf(duel, seat, at, each),
  })),
  next: ({ success }, declared) => {
    const landed = SEATS.filter((seat) => success[seat]).map((seat) =>
      strikeHit(duel, seat, at, declared[seat].raises),
    );
    const [one, both] = landed;
    const bothHit = both && duel.terms !== 'death' ? told.bothHit(undefined, { quicker: at.quicker }) : null;
    const after = one
      ? struck(duel, landed, both ? at.quicker : one.striker, exchangeOver())
      : exchangeOver();
    return SEATS.reduceRight(
      (next, seat) => tell(blows[success[seat] ? 'hit' : 'miss'](seat, { blow: 'strike' }), next),
      tell(bothHit, after),
    );
  },
}));

function declarable(duel: Context, seat: Seat, at: Strike | Clash): Declarable {
  const kills = strikeKills(duel);
  return {
    mostRaises: kills ? 0 : mostRaises(duel, seat),
    mayPay: true,
    offer: kills ? say.killingCut : l5r.cut,
    why: whyBlow,
    rolls: (each) => ({
      own: strikeOf(duel, seat, at, each),
      damage: kills ? undefined : damageOf(duel, strikeHit(duel, seat, at, each.raises)),
    }),
  };
}

/** With Lethality a strike kills in a duel to the death, and in any other earns two free Raises. */
function struck(duel: Context, landed: readonly Hit[], winner: Seat | null, next: Phase): Next {
  if (!strikeKills(duel)) {
    const credited = duel.options.includes('lethality');
    return land(duel, winner, next, (then) => hits({ landed, credited, next: then }));
  }
  const dead = landed.map(({ striker }) => other(striker));
  return dead.reduceRight<Next>(
    (rest, seat) => tell(told.death(seat), rest),
    end(dead[1] ? null : winner, dead),
  );
}
