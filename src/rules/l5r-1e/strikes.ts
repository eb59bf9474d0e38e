import { type Check, conclude, poolFor, rollAttempt, tnFor } from '../../game/check.ts';
import { die, endIfFallen } from '../../game/ending.ts';
import { other, SEATS, type Seat } from '../../game/seat.ts';
import { both, type Step } from '../../referee/question.ts';
import { explain, goTo, nameOf, sheetOf, tell } from '../../referee/scene.ts';
import { tellBlow } from '../blows.ts';
import { concedeChoice } from '../l5r/concession.ts';
import { type Declaring, declare, declaredBy, declareTogether, show } from '../l5r/declare.ts';
import { cutsInTurn, type LadderRules } from '../ladder.ts';
import { FREE_RAISES, strikeKills, strikeRoll, strikeTn } from './formulas.ts';
import { blowLeadsTo } from './hits.ts';
import type { Clash, Duel, Hit, Hits, Strike } from './phases.ts';

export function ladderRules(duel: Duel): LadderRules {
  const { options } = duel.setup;
  const kharmic = options.includes('kharmic-strike');
  return {
    free: 'void',
    points: 'void-points',
    point: 'Void point',
    otherChoices: (seat) => [concedeChoice(duel, seat)],
    forecast(caller, focuses, you) {
      const tn = (seat: Seat): number => {
        const ruled = duel.setup.open || seat === you ? duel.state.overrules[seat].tns.strike : undefined;
        return ruled ?? strikeTn(options, focuses, seat === caller);
      };
      const cuts = cutsInTurn(duel, caller, you, tn);
      return kharmic
        ? `${cuts}, unless contested Reflexes (10 harder for the caller) change the order`
        : cuts;
    },
    strike(caller, focuses) {
      if (kharmic) return goTo(duel, { name: 'reflexes', caller, focuses });
      const striker = other(caller);
      tell(duel, 'opening', `That is ${nameOf(duel, striker)}'s opening.`, { seat: striker });
      return goTo(duel, { name: 'strike', caller, focuses, striker, replying: false });
    },
  };
}

export function strike(duel: Duel, phase: Strike): Step {
  const { striker, replying } = phase;
  const text = `${nameOf(duel, striker)} ${replying ? 'strikes back' : 'cuts first'}.`;
  const waiting =
    declare(duel, declaring(duel, phase, striker, text), () => show(duel, striker, 'openly')) ??
    rollAttempt(duel, checkOf(duel, phase, striker));
  if (waiting) return waiting;
  const next = replying ? ({ name: 'lull' } as const) : { ...phase, striker: other(striker), replying: true };
  return resolve(duel, cut(duel, phase, striker), striker, next);
}

export function clash(duel: Duel, phase: Clash): Step {
  const waiting =
    declareTogether(duel, (seat) =>
      declaring(
        duel,
        phase,
        seat,
        `${nameOf(duel, seat)} cuts in the same instant as ${nameOf(duel, other(seat))}.`,
      ),
    ) ?? both((seat) => rollAttempt(duel, checkOf(duel, phase, seat)));
  if (waiting) return waiting;
  const hits = SEATS.flatMap((seat) => cut(duel, phase, seat));
  if (hits[1] && duel.state.terms !== 'death') {
    explain(
      duel,
      phase.quicker
        ? 'Both hit, so the higher Reflexes total wins.'
        : 'Both hit on equal Reflexes totals, which is a final draw.',
    );
  }
  return resolve(duel, hits, hits[1] ? phase.quicker : (hits[0]?.striker ?? null), { name: 'lull' });
}

function checkOf(
  duel: Duel,
  phase: Strike | Clash,
  seat: Seat,
  point: boolean = declaredBy(duel, seat).point,
): Check {
  const roll = strikeRoll(sheetOf(duel, seat), point, phase.name === 'clash' && phase.shaken);
  return { seat, roll, target: { base: strikeTn(duel.setup.options, phase.focuses, seat === phase.caller) } };
}

function declaring(duel: Duel, phase: Strike | Clash, seat: Seat, text: string): Declaring {
  const kills = strikeKills(duel.setup.options, duel.state.terms);
  return {
    seat,
    topic: 'strike',
    text,
    publicText: 'cuts, with or without Void and Raises',
    verb: 'Cut',
    usefulRaises: kills || duel.state.terms === 'touch' ? 0 : Number.POSITIVE_INFINITY,
    usuallyVoid: true,
    leadsTo: ({ raises, point }) => {
      const check = checkOf(duel, phase, seat, point);
      const hit = kills ? 'a hit kills' : blowLeadsTo(duel, seat, phase.focuses, raises);
      return `${poolFor(duel, check)} at TN ${tnFor(duel, check, raises)}; ${hit}`;
    },
  };
}

/** Settles one strike: the hit that it made, or none. */
function cut(duel: Duel, phase: Strike | Clash, striker: Seat): Hit[] {
  const { success, raises } = conclude(duel, checkOf(duel, phase, striker));
  tellBlow(duel, 'strike', striker, success);
  if (!success) return [];
  const credited = duel.setup.options.includes('lethality');
  const touch = duel.state.terms === 'touch';
  return [
    {
      striker,
      focuses: phase.focuses,
      raises,
      freeRaises: credited && !touch ? FREE_RAISES : 0,
      freeDice: 0,
      flourish: credited && touch,
    },
  ];
}

function resolve(duel: Duel, hits: readonly Hit[], winner: Seat | null, next: Hits['next']): undefined {
  if (!hits.length) return goTo(duel, next);
  if (!strikeKills(duel.setup.options, duel.state.terms))
    return goTo(duel, { name: 'hits', hits, winner, next });
  for (const { striker } of hits)
    die(duel, other(striker), `One stroke is enough. ${nameOf(duel, other(striker))} is dead.`);
  endIfFallen(duel);
}
