import type { Declaration, Next, Phase, Seat } from '../../game/index.ts';
import { exchangeOver, other, rule, tell } from '../../game/index.ts';
import { type Ladder, ladderOf, type StrikeCall } from '../common/ladder.ts';
import { blowCheck } from '../common/rolls.ts';
import { told as blows } from '../common/wording.ts';
import {
  type CutChoices,
  choicesFor,
  declareBlow,
  mostRaises,
  plainOrPulled,
  strikeTogether,
  winning,
  withVoid,
} from '../l5r/blows.ts';
import { conceding } from '../l5r/concession.ts';
import { LETHALITY, slaying, strikeKills } from '../l5r/lethality.ts';
import type { Context, Rule, Samurai } from '../l5r/sheet.ts';
import * as l5r from '../l5r/wording.ts';
import { reflexes } from './contests.ts';
import { damageOf, type Hit, strikeHit, strikeOf, striking } from './formulas.ts';
import { hits } from './hits.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

interface Strike extends StrikeCall {
  readonly striker: Seat;
  readonly replying: boolean;
}

/** Two strikes at once. `quicker` had the higher Reflexes total, which counts only where a first hit wins. */
interface Clash extends StrikeCall {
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

export const strike: Rule<Strike> = rule('strike', (duel, at) =>
  declareBlow(
    duel,
    at.striker,
    'strike',
    l5r.strike(at.replying),
    choicesFor(duel, cutting(duel, at.striker, at), (declared) => cut({ declared, ...at })),
  ),
);

/** The other strikes back after a miss, or after a hit in a duel to the death. */
export const cut: Rule<Strike & { declared: Declaration }> = rule('cut', (duel, at) => {
  const { caller, focuses, striker, replying, declared } = at;
  const reply = replying
    ? exchangeOver()
    : strike({ caller, focuses, striker: other(striker), replying: true });
  const hit = (raises: number) => (): Next =>
    landing(duel, [strikeHit(duel, striker, at, { ...declared, raises })], striker, reply);
  return blowCheck(
    'strike',
    strikeOf(duel, striker, at, declared),
    hit(declared.raises),
    () => reply,
    hit(0),
  );
});

/** If both hit, a first hit is the quicker's. */
export const clash: Rule<Clash> = rule('clash', (duel, at) =>
  strikeTogether(
    duel,
    (seat) => cutting(duel, seat, at),
    (strikers, declared) => {
      const [one, both] = strikers;
      if (!one) return exchangeOver();
      const landed = strikers.map((seat) => strikeHit(duel, seat, at, declared[seat]));
      const bothHit =
        both && duel.terms !== 'death' ? told.bothHit(undefined, { quicker: at.quicker }) : null;
      return tell(bothHit, landing(duel, landed, both ? at.quicker : one, exchangeOver()));
    },
  ),
);

function cutting(duel: Context, seat: Seat, at: Strike | Clash): CutChoices {
  const kills = strikeKills(duel);
  const most = (each: Declaration): number => (kills ? 0 : mostRaises(duel, seat, striking(seat, each)));
  return {
    seat,
    ways: withVoid(duel, seat, 'strike', striking(seat), most, plainOrPulled(duel)),
    offer: kills ? l5r.killingCut : l5r.cut,
    attempt: (each) => strikeOf(duel, seat, at, each),
    damage: (each) => (kills ? undefined : damageOf(duel, strikeHit(duel, seat, at, each))),
  };
}

/** With Lethality a strike kills in a duel to the death, and in any other earns two free Raises. */
function landing(duel: Context, landed: readonly Hit[], winner: Seat | null, next: Phase): Next {
  if (strikeKills(duel)) return slaying({ struck: landed.map(({ striker }) => other(striker)), dead: [] });
  const credited = duel.options.includes(LETHALITY.id);
  return winning(
    duel,
    winner,
    hits({ landed, credited, next: duel.terms === 'death' ? next : exchangeOver() }),
  );
}
