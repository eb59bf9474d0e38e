import { sum } from '../../../common/lists.ts';
import { memo, once } from '../../../common/memo.ts';
import { percent } from '../../../common/words.ts';
import { QUIET_LIMIT } from '../../../game/ending.ts';
import { type Pair, SEATS, type Seat } from '../../../game/seat.ts';
import { DRAW, either, type Odds } from '../../../solve/odds.ts';
import type { Matchup, Solver, Solving, Standing } from '../../../solve/solver.ts';
import { type Weighed, weighedPlainly } from '../../../solve/weighed.ts';
import type { Samurai } from '../../l5r/sheet.ts';
import { NO_POINTS, type Plight, plightOf, UNSPENT } from '../../l5r/solver/plight.ts';
import { followsPoints, woundStep } from '../../l5r/solver/resheathing.ts';
import { needsInitiative } from '../formulas.ts';
import { type FourthEditionPhase, FRESH_ROUND, type Hits } from '../phases.ts';
import { Chances, enduranceOf, fasterA } from './chances.ts';
import { Exchange, plainExchanges } from './exchange.ts';
import { plainFight, restOfRound, weighAttack, weighStances } from './fight.ts';
import { Landing, unlessFallen } from './landing.ts';
import {
  type Here,
  weighAssessment,
  weighClash,
  weighFocus,
  weighGuard,
  weighHit,
  weighStrike,
} from './weigh.ts';

const PLAIN: Record<string, string> = {
  stance: 'attack',
  guard: 'no-guard',
  'free-raises': 'damage-0',
  concession: 'continue',
  mercy: 'kill',
};

/** The duel once it is known who has the higher initiative. */
interface Course {
  readonly chances: Chances;
  exchangeAt(quiet: number): Exchange;
  fightFrom(standing: Standing<Samurai>): Odds;
  weigh(position: Here): Weighed[];
}

function course(matchup: Matchup<Samurai>, initiative: Seat, step: number, keepsPoints: boolean): Course {
  const { sequel, terms } = matchup;
  const chances = new Chances(matchup, initiative);
  const fight = once(() => plainFight(chances));
  const later = once(() => plainExchanges(new Chances(matchup, initiative, step), step));

  /** The odds once an exchange has decided nothing, and has brought the count of quiet ones to this. */
  function after(plight: Plight, quiet: number): Odds {
    if (sequel === 'draw' || quiet >= QUIET_LIMIT) return DRAW;
    if (sequel === 'fight') return fight().round(plight.wounds, quiet);
    return keepsPoints ? exchangeAt(quiet).assessment(plight).odds : later()(plight.wounds, quiet);
  }

  /** An exchange with a blow in it counts as the one before the first quiet one. */
  const exchangeAt: (quiet: number) => Exchange = memo(
    (quiet: number) => quiet,
    (quiet) =>
      new Exchange(chances, {
        keepsPoints,
        plain: false,
        quiet: (plight) => after(plight, quiet + 1),
        bloodied: (wounds) => after({ wounds, points: NO_POINTS }, 0),
        afterBlow: quiet < 0 ? undefined : exchangeAt(-1).strikes,
      }),
  );

  function landingIn(
    { hits: [hit, second], round, next }: Hits,
    { strikes }: Exchange,
    quiet: number,
    landed: boolean,
  ): Landing | null {
    if (terms !== 'death' || !hit) return null;
    if (second) return strikes.firstOfTwo(second.raises);
    if (next.name === 'lull' || next.name === 'strike')
      return strikes.landing(hit.striker, next.name === 'strike' ? round.guarded[hit.striker] : null);
    const rest = (wounds: Pair<number>, blood: boolean): Odds =>
      restOfRound(
        chances,
        fight(),
        round,
        next.name === 'attack' ? next.attacker : null,
        wounds,
        quiet,
        blood,
      );
    return new Landing(
      chances,
      hit.striker,
      unlessFallen(chances, ({ wounds }) => rest(wounds, true)),
      ({ wounds }) => rest(wounds, landed),
    );
  }

  function weigh(position: Here): Weighed[] {
    const { phase, sheets, quiet, landed } = position;
    const exchange = exchangeAt(landed ? -1 : quiet);
    switch (phase.name) {
      case 'assessment':
        return weighAssessment(chances, exchange, position);
      case 'concession':
        return [
          weighedPlainly(
            'continue',
            exchange.focus(plightOf(sheets), phase.edge).odds,
            'The duel is fought.',
          ),
        ];
      case 'focus':
        return weighFocus(chances, exchange, position, phase.edge);
      case 'guard':
        return weighGuard(chances, exchange.strikes, position, phase);
      case 'strike':
        return weighStrike(chances, exchange.strikes, position, phase);
      case 'clash':
        return weighClash(chances, exchange.strikes, position, phase.round);
      case 'hits':
        return weighHit(chances, landingIn(phase, exchange, quiet, landed), position, phase);
      case 'stances':
        return weighStances(chances, fight(), position, phase.round);
      case 'attack':
        return weighAttack(chances, fight(), position, phase.round);
      default:
        return [];
    }
  }

  return {
    chances,
    exchangeAt,
    weigh,
    fightFrom: ({ sheets, quiet }) => fight().round(plightOf(sheets).wounds, quiet),
  };
}

function solver(matchup: Matchup<Samurai>): Solver<Samurai, FourthEditionPhase> {
  const { sheets, sequel, terms } = matchup;
  const keepsPoints = followsPoints(matchup, terms === 'death');
  const step = woundStep(matchup, enduranceOf(sheets), terms === 'death');
  const courseOf = memo(
    (initiative: Seat) => initiative,
    (initiative) => course(matchup, initiative, step, keepsPoints),
  );
  const matters =
    terms === 'death' || sequel === 'fight' || SEATS.some((seat) => needsInitiative(sheets[seat]));

  /** Until initiative is rolled, both courses count, unless it makes no difference. */
  function overInitiative(
    { initiative }: Standing<Samurai>,
    odds: (course: Course) => Odds,
    always: boolean = false,
  ): Odds {
    if (initiative) return odds(courseOf(initiative));
    return always || matters
      ? either(fasterA(sheets), odds(courseOf('a')), odds(courseOf('b')))
      : odds(courseOf('a'));
  }

  function outline(standing: Standing<Samurai>, names: Pair<string>): string[] {
    const plight = plightOf(standing.sheets);
    const { chances, exchangeAt } = courseOf(fasterA(sheets) >= 0.5 ? 'a' : 'b');
    const edges = chances.edges(plight.wounds, UNSPENT);
    const firsts = (first: Seat | null): string => {
      const after = (edge: Seat | null): number =>
        sum(
          chances
            .openings(plight.wounds, UNSPENT, edge)
            .flatMap((each) => (each.first === first ? each.chance : [])),
        );
      return percent(edges.a * after('a') + edges.b * after('b') + (1 - edges.a - edges.b) * after(null));
    };
    const spends = (mix: Pair<readonly number[]>): string =>
      SEATS.map((seat) => `${names[seat]} ${percent(mix[seat][1] ?? 0)}`).join(', ');
    const given = (seat: Seat, initiative: Seat): number =>
      courseOf(initiative).chances.hits('strike', seat, plight.wounds[seat], FRESH_ROUND, 0, false);
    const hits = (seat: Seat): string =>
      `${names[seat]} ${percent(fasterA(sheets) * given(seat, 'a') + (1 - fasterA(sheets)) * given(seat, 'b'))}`;
    return [
      'On the dice alone, before Void:',
      `  The edge in Assessment goes to ${names.a} ${percent(edges.a)} of the time, and to ${names.b} ${percent(edges.b)}.`,
      `  ${names.a} strikes first ${firsts('a')} of the time, ${names.b} ${firsts('b')}, and both at once ${firsts(null)}.`,
      `  A strike hits, with no free Raise: ${SEATS.map(hits).join(', ')}.`,
      'How often best play spends a Void point, with the points that they start with:',
      `  On Assessment: ${spends(exchangeAt(0).assessment(plight).mix)}.`,
      `  On Focus, if neither has the edge: ${spends(exchangeAt(0).focus(plight, null).mix)}.`,
      ...SEATS.map(
        (seat) =>
          `  On Armor TN, if ${names[seat]} strikes first with no free Raise: ${spends(exchangeAt(0).strikes.guard(plight, seat, 0).mix)}.`,
      ),
    ];
  }

  return {
    exact: step === 1,
    plainAfterResheathing: sequel === 'resheathe' && !keepsPoints,
    exchange: (standing) =>
      overInitiative(
        standing,
        ({ exchangeAt }) => exchangeAt(standing.quiet).assessment(plightOf(standing.sheets)).odds,
      ),
    fight: (standing) => overInitiative(standing, ({ fightFrom }) => fightFrom(standing), true),
    weigh(position) {
      const options = courseOf(position.initiative ?? 'a').weigh(position);
      if (position.initiative || sequel !== 'fight') return options;
      const slower = courseOf('b').weigh(position);
      return options.map((option, index) => ({
        ...option,
        odds: either(fasterA(sheets), option.odds, slower[index]?.odds ?? DRAW),
      }));
    },
    assumed({ phase, prompt }, resheathed) {
      const inFight =
        phase.name === 'stances' ||
        phase.name === 'attack' ||
        (phase.name === 'hits' && ['attack', 'round-over'].includes(phase.next.name));
      // Once a first hit has decided the duel, a point changes no score, and the odds of dying take it to be kept.
      const decided = phase.name === 'hits' && terms !== 'death';
      return inFight || decided || (resheathed && !keepsPoints) ? (PLAIN[prompt.topic] ?? 'plain') : null;
    },
    outline,
  };
}

export const solving: Solving<Samurai, FourthEditionPhase> = { solver };
