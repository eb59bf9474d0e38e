import { count, listed } from '../../common/words.ts';
import { declarationOf, type OfferedOption } from '../../game/choice.ts';
import { conditionOf } from '../../game/counter.ts';
import { usesLeft } from '../../game/effects/price.ts';
import type { Declaration, Option } from '../../game/prompt.ts';
import { type Attempt, chanceOf } from '../../game/roll.ts';
import { other, pair, type Seat } from '../../game/seat.ts';
import { pointsStat, statOf, woundStats } from '../../game/sheet.ts';
import { ruledSymbols } from '../../game/symbol-check.ts';
import type { RuleEvent, StoryLine, WordingContext } from '../../game/wording.ts';
import { confide, contextOf, nameOf, pointsOf, priceFor, type Referee, sheetOf, tell } from '../referee.ts';
import { poolFor, ruledRoll, ruledTarget, tnFor } from './overrules.ts';

export function sceneFor(referee: Referee, seat: Seat): WordingContext {
  const sheet = sheetOf(referee, seat);
  return {
    duel: contextOf(referee),
    seat,
    name: nameOf(referee, seat),
    foe: nameOf(referee, other(seat)),
    names: pair((each) => nameOf(referee, each)),
    points: pointsOf(referee, seat),
    leftAfter: (declared) => leftAfter(referee, seat, declared),
    hasGm: referee.setup.gm,
    knows: (key) => referee.setup.open || key in referee.state.duelists[seat].knows,
    stat: (key) => statOf(sheet, key),
    condition: (key, more = 0) =>
      conditionOf(
        referee.rules,
        key ? { ...sheet, [key]: statOf(sheet, key) + more } : sheet,
        referee.state.duelists[seat].effects,
      ),
    pool: (attempt) => poolFor(referee, attempt),
    tn: (attempt) => tnFor(referee, attempt),
    chance: (attempt) => chanceFor(referee, seat, attempt),
    ruled: (roll) => ruledSymbols(referee.state.overrules, roll),
  };
}

function leftAfter(referee: Referee, seat: Seat, { point, invokes }: Declaration): string {
  const { points, uses } = priceFor(referee, seat, { costsPoint: point, invokes });
  const left = [
    ...(points
      ? [
          `${pointsOf(referee, seat) - points} ${pointsStat(referee.rules.game)?.label.replace(/ points$/, '')}`,
        ]
      : []),
    ...uses.map((name) => `${count(usesLeft(sheetOf(referee, seat), name) - 1, 'use')} of ${name}`),
  ];
  return left.length ? ` (${listed(left)} left after it)` : '';
}

/** The other's dice are known from the ranks that have been learned or shown, unless unseen wounds may tell on them. */
function chanceFor(referee: Referee, seat: Seat, attempt: Attempt): number | null {
  const { setup, rules, state } = referee;
  if (!attempt.target || (attempt.secretTn && !setup.open)) return null;
  if (setup.open || attempt.seat === seat) {
    const target = ruledTarget(referee, attempt);
    return chanceOf(rules.game, { ...attempt, roll: ruledRoll(referee, attempt), target });
  }
  const { sheet, seenHurt } = state.duelists[attempt.seat];
  const isKnown =
    attempt.roll.sources.every(({ shows }) => !shows || shows in state.duelists[seat].knows) &&
    (seenHurt || woundStats(rules.game).every(({ key }) => !statOf(sheet, key)));
  return isKnown ? chanceOf(rules.game, attempt) : null;
}

/** Puts a rule's event into words, as one event or several. */
export function narrate(
  referee: Referee,
  { kind, seat, data, words }: RuleEvent,
  secret: boolean = false,
): void {
  if (referee.isUnheard) return;
  const lines = words(sceneFor(referee, seat ?? 'a'), data as never);
  for (const line of Array.isArray(lines) ? lines : [lines]) {
    if (!line) continue;
    const {
      kind: own = kind,
      text,
      tone,
      isGeneral,
    }: Exclude<StoryLine, string> = typeof line === 'string' ? { text: line } : line;
    const details = {
      ...(seat && !isGeneral && { seat }),
      ...(tone && { tone }),
      ...(data && own === kind && { data }),
    };
    if (secret && seat) confide(referee, seat, own, text, details);
    else tell(referee, own, text, details);
  }
}

/** A choice in words, with only what a front end may be shown of it. */
export function optionFor(scene: WordingContext, offered: OfferedOption): Option {
  const { id, costsPoint, invokes, declares, isRare, isForShow, lifts, surrenders, fatal, meets } = offered;
  const { isUncounted, isLesser, paysFor, spends } = offered;
  const warning = offered.warn?.(scene);
  const { raises, point, tactics } = declarationOf(offered);
  const { own, damage } = offered.rolls?.() ?? {};
  const [label, leadsTo, brief] = offered.offer(scene, {
    raises,
    point,
    invokes,
    tactics,
    pool: own ? scene.pool(own) : '',
    tn: own ? scene.tn(own) : 0,
    damage: damage ? scene.pool(damage) : '',
    chance: () => (own ? scene.chance(own) : null),
  });
  return {
    id,
    label,
    leadsTo,
    ...(brief && { brief }),
    ...(costsPoint && { costsPoint }),
    ...(invokes && { invokes }),
    ...(declares && { declares }),
    ...(declares && own?.target && !own.secretTn && { tn: scene.tn(own) }),
    ...(isRare && { isRare }),
    ...(isForShow && { isForShow }),
    ...(isUncounted && { isUncounted }),
    ...(isLesser && { isLesser }),
    ...(paysFor && { paysFor }),
    ...(spends && { spends }),
    ...(warning && { warning }),
    ...(lifts && { lifts }),
    ...(surrenders && { surrenders, fatal: fatal ?? false }),
    ...(meets && { meets }),
  };
}
