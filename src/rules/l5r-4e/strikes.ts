import type { DeclarationQuestion, Next, OfferedOption, Phase, Seat } from '../../game/index.ts';
import {
  amend,
  exchangeOver,
  fallen,
  isWith,
  notice,
  other,
  pair,
  rule,
  SEATS,
  tell,
} from '../../game/index.ts';
import { PLAIN } from '../common/raises.ts';
import { choicesFor, declareBlow, plainOrPulled, strikeTogether } from '../l5r/blows.ts';
import { strikeKills } from '../l5r/lethality.ts';
import type { Context, Rule } from '../l5r/sheet.ts';
import { CUT_BACK } from '../l5r/tactics.ts';
import * as l5r from '../l5r/wording.ts';
import { cutting, landing, remembering, swing } from './blows.ts';
import { type Cut, cutBy, hasCenterFor } from './formulas.ts';
import { tacticsOf } from './maneuvers.ts';
import { hastening, readied, readinessOf, waysToReady } from './readying.ts';
import { afterCuts } from './round-end.ts';
import { DISARMED, has, sufferedBy } from './stances.ts';
import { noteVoidSpent } from './void-spent.ts';
import * as say from './wording.ts';
import { told } from './wording.ts';

/** Who won the Focus roll, if anyone did, and with how many free Raises. */
interface Opening {
  readonly first: Seat | null;
  readonly freeRaises: number;
}

interface Strike {
  readonly striker: Seat;
  readonly replying: boolean;
  readonly freeRaises?: number;
  /** The other will cut back even if this wins the duel. */
  readonly isDefied?: boolean;
}

/** Each first declares what this round's Void point goes on, if not on the cuts. */
export const guard: Rule<Opening> = rule('guard', (duel, { first, freeRaises }) => ({
  kind: 'sealed',
  sides: pair((seat) => guarding(duel, seat, first)),
  next: (declared) => {
    const isDefied = first !== null && isWith(declared[other(first)], CUT_BACK);
    const cuts = first ? strike({ striker: first, replying: false, freeRaises, isDefied }) : clash();
    // Whoever is about to cut is shown the other's Armor TN, and can read Reflexes from it.
    const cutters: readonly Seat[] = first ? [first] : SEATS;
    return cutters.reduce(
      (next: Next, seat) => notice(seat, 'reflexes', next),
      readied(duel, declared, hastening(declared, cuts)),
    );
  },
}));

function guarding(duel: Context, seat: Seat, first: Seat | null): DeclarationQuestion {
  const ways = waysToReady(duel, seat);
  const defiant = (way: OfferedOption): OfferedOption => ({
    ...way,
    id: `${way.id}-cut-back`,
    tactics: [CUT_BACK],
    isRare: true,
    isForShow: true,
    offer: say.cutBack(way.offer),
  });
  const mayDefy = duel.terms === 'first-blood' && first === other(seat);
  return {
    topic: 'guard',
    purpose: 'other',
    ask: say.guard(first),
    usual: first === other(seat) ? 'guard' : 'no-guard',
    choices: mayDefy
      ? [...ways, ...ways.filter(({ tactics, invokes }) => !tactics && !invokes).map(defiant)]
      : ways,
    shown: (declared) => readinessOf(duel, seat, declared),
  };
}

/** The loser of the Focus roll strikes back after a miss, or after a hit in a duel to the death. */
export const strike: Rule<Strike> = rule(
  'strike',
  (duel, { striker: seat, replying, freeRaises, isDefied }) => {
    const over = duel.verdict ? fallen({ doomed: [] }) : strikesOver(duel);
    const effect = sufferedBy(duel, seat, 'stun') ?? sufferedBy(duel, seat, 'daze');
    if (effect) return tell(told.stunned(seat, { effect }), over);
    if (has(duel, seat, DISARMED) || !duel.standing(seat).fights) return tell(told.noReply(seat), over);
    const cut: Cut = { seat, blow: 'strike', freeRaises };
    const ifMissed = replying ? over : strike({ striker: other(seat), replying: true });
    const ifHit =
      duel.terms === 'death' ? ifMissed : isDefied ? defiance({ seat: other(seat) }) : fallen({ doomed: [] });
    const tactics = strikeKills(duel)
      ? PLAIN
      : tacticsOf(duel.terms, PLAIN[0] ?? {}, hasCenterFor(duel, seat, 'strike', cutBy(cut)), false);
    const choices = choicesFor(duel, cutting(duel, cut, tactics), (declared) =>
      noteVoidSpent(duel, seat, declared, swing({ cut, declared, ifHit, ifMissed, isLast: true })),
    );
    return declareBlow(duel, seat, 'strike', say.strike(l5r.strike(replying), freeRaises), choices);
  },
);

/** To cut back after first blood is a deep dishonour, and the duel is still lost. */
export const defiance: Rule<{ seat: Seat }> = rule('defiance', ({ dishonored }, { seat }) =>
  amend(
    { dishonored: [...dishonored, seat] },
    tell(told.defiance(seat), strike({ striker: seat, replying: true })),
  ),
);

function strikesOver(duel: Context): Phase {
  return afterCuts(duel, exchangeOver());
}

/** Neither has time for a maneuver. The faster's damage is rolled first. */
export const clash: Rule = rule('clash', (duel) =>
  strikeTogether(
    duel,
    (seat) => cutting(duel, { seat, blow: 'strike' }, plainOrPulled(duel)),
    (strikers, declared) => {
      const cuts = pair((seat) => cutBy({ seat, blow: 'strike' }, declared[seat]));
      const landed = (duel.initiative === 'b' ? strikers.toReversed() : strikers).map((seat) => cuts[seat]);
      const over = duel.terms === 'death' ? strikesOver(duel) : fallen({ doomed: [] });
      const next = landed.length ? landing(duel, landed, null, over) : over;
      return SEATS.reduce(
        (rest, seat) => noteVoidSpent(duel, seat, declared[seat], rest),
        remembering(duel, [cuts.a, cuts.b], true, next),
      );
    },
  ),
);
