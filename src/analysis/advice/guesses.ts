import QuickLRU from 'quick-lru';
import { range, sum } from '../../common/lists.ts';
import { counterOf, counterReader } from '../../game/context.ts';
import { conditionOf } from '../../game/counter.ts';
import { effectsOf } from '../../game/effects/brought.ts';
import { situationOf } from '../../game/phase.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import { other, type Pair, pair, type Seat } from '../../game/seat.ts';
import { pointsKey, type Sheet, statOf, woundStats } from '../../game/sheet.ts';
import type { SeenMoment } from '../../referee/clue.ts';
import type { Duelist } from '../../referee/state.ts';
import type { View } from '../../referee/view.ts';
import { rulesNamed } from '../../rules/index.ts';
import { chanceOfContest } from './clues.ts';
import { drawSheets, type SampledSheet } from './prior.ts';

/** A sheet that the other duelist may have brought, and the share of all such sheets that it stands for. */
export interface Guess {
  readonly sheet: Sheet;
  readonly weight: number;
}

/** Long before the scatter is this many times wider, every rank is as likely as any other. */
const WIDEST = 256;
/** A ruling can hand out points that no sheet would have had, so from this width on they are not held against one. */
const FORGIVING = 64;

const weighed = new QuickLRU<string, (SampledSheet & Guess)[]>({ maxSize: 16 });

/** What one duelist can make of the other's sheet. It has nothing but that seat's view to go by. */
export class SheetGuesser {
  private readonly rules: RuleSet;
  private readonly foe: Seat;
  readonly now: SeenMoment;

  constructor(
    private readonly view: View,
    private readonly seat: Seat,
    private readonly own: Duelist,
  ) {
    this.rules = rulesNamed(view.rules);
    this.foe = other(seat);
    this.now = {
      phase: view.phase,
      situation: situationOf(view),
      tallies: view.tallies,
      wounds: pair((each) => ({ ...view.duelists[each].reckoned, ...view.duelists[each].wounds })),
      ownPoints: statOf(own.sheet, pointsKey(this.rules.game)),
      foeSpentOpenly: view.duelists[this.foe].spentOpenly,
    };
  }

  /** At most so many sheets, from weak to strong, that fit the facts, contests, spending and wounds that were seen. */
  guesses(wanted: number): Guess[] {
    // What has been seen may be far out in the tails, so the scatter widens until enough sheets fit.
    for (let width = 1; width <= WIDEST; width *= 4) {
      const fits = this.drawn(width).filter(
        ({ sheet }) =>
          (width >= FORGIVING || this.pointsLeft(sheet, this.now) >= 0) && this.bearsWounds(sheet),
      );
      if (fits.length >= (width < WIDEST ? wanted : 1)) return spread(fits, wanted);
    }
    // Something that is never guessed is at work, such as a henchman's frailty. The strongest bears most.
    return this.drawn(WIDEST)
      .slice(-1)
      .map(({ sheet }) => ({ sheet, weight: 1 }));
  }

  /** The same duelist, if he brought no more points than he has shown. There is none if that is known to be wrong. */
  drained(brought: Sheet): Sheet | null {
    const key = pointsKey(this.rules.game);
    const left = this.pointsLeft(brought, this.now);
    return left > 0 && !(key in this.own.knows)
      ? Object.assign({}, brought, { [key]: statOf(brought, key) - left })
      : null;
  }

  /** Both sheets as they would have been at a moment, if the other brought this one. */
  sheetsAt(brought: Sheet, seen: SeenMoment): Pair<Sheet> {
    const key = pointsKey(this.rules.game);
    return pair((each) =>
      each === this.seat
        ? Object.assign({}, this.own.sheet, this.woundsAt(seen, each), { [key]: seen.ownPoints })
        : Object.assign({}, brought, this.woundsAt(seen, each), seen === this.now && this.asShown(brought), {
            [key]: Math.max(0, this.pointsLeft(brought, seen)),
          }),
    );
  }

  private woundsAt({ wounds }: SeenMoment, seat: Seat): Record<string, number> {
    return Object.fromEntries(woundStats(this.rules.game).map(({ key }) => [key, wounds[seat][key] ?? 0]));
  }

  /** Each secret wound, with where it first tells on this sheet, and whether it is seen to. */
  private secretWounds(brought: Sheet): { key: string; amount: number; from: number; tells: boolean }[] {
    const { wounds, condition } = this.view.duelists[this.foe];
    return Object.entries(this.woundsAt(this.now, this.foe)).flatMap(([key, amount]) => {
      const level =
        key in wounds
          ? undefined
          : counterOf(this.rules, key)
              .levels?.(brought, [])
              .find(({ label }) => label);
      return level
        ? { key, amount, from: level.from, tells: condition?.includes(level.label ?? '') === true }
        : [];
    });
  }

  /** A secret wound that tells sooner than it was reckoned to must have been brought along. */
  private asShown(brought: Sheet): Record<string, number> {
    const telling = this.secretWounds(brought).filter(({ tells }) => tells);
    return Object.fromEntries(telling.map(({ key, amount, from }) => [key, Math.max(amount, from)]));
  }

  /** What went unseen on Focuses shows in the phases of their exchange, and is still spent in the fight after it. */
  private pointsLeft(brought: Sheet, seen: SeenMoment): number {
    const { rules, foe, own } = this;
    const moments = seen.situation.stage === 'fight' ? own.clues : [seen];
    const paid = moments.reduce(
      (most, { phase }) => Math.max(most, rules.paidInSecret?.(phase, foe, brought) ?? 0),
      0,
    );
    return statOf(brought, pointsKey(rules.game)) - seen.foeSpentOpenly - paid;
  }

  private bearsWounds(brought: Sheet): boolean {
    const secret = this.secretWounds(brought);
    if (secret.length) return secret.every(({ amount, from, tells }) => tells || amount < from);
    const { wounds, condition } = this.view.duelists[this.foe];
    const { fights, label = '' } = conditionOf(
      this.rules,
      Object.assign({}, brought, wounds),
      brought.school ? effectsOf(this.rules, brought) : [],
    );
    return condition === null ? fights : condition.split(',')[0] === label;
  }

  private drawn(width: number): (SampledSheet & Guess)[] {
    const { rules, view, seat, own } = this;
    const { options } = view;
    const { worn, spentOpenly } = view.duelists[this.foe];
    const points = pointsKey(rules.game);
    const brought = points in own.knows && { [points]: Number(own.knows[points]) + spentOpenly };
    const { typical = {} } = rules.game;
    // Only some of a list has been seen.
    const lists = Object.entries(typical).flatMap(([key, usual]) =>
      Array.isArray(usual) ? [[key, [...new Set([usual, own.knows[key] ?? []].flat())]]] : [],
    );
    const known = {
      ...typical,
      ...own.knows,
      ...Object.fromEntries(lists),
      ...brought,
      armor: worn ?? undefined,
    };
    const contests = own.clues.filter((clue) => 'led' in clue);
    const key = JSON.stringify([
      rules.id,
      options,
      seat,
      own.broughtSheet,
      own.effects,
      known,
      contests,
      width,
    ]);
    const weigh = ({ sheet, luck }: SampledSheet): SampledSheet & Guess => {
      const effects = pair((each) => (each === seat ? own.effects : effectsOf(rules, sheet, { options })));
      const weight = contests.reduce((all, clue) => {
        const duel = {
          rules,
          options,
          open: false,
          sheets: this.sheetsAt(sheet, clue),
          effects,
          unknown: () => [],
          ...clue.situation,
          ...counterReader(clue.tallies),
        };
        return all * chanceOfContest(duel, seat, clue);
      }, 1);
      return { sheet, luck, weight };
    };
    const all =
      weighed.get(key) ??
      drawSheets(rules, options, own.broughtSheet, known, width)
        .filter(({ sheet }) => rules.wouldShow?.(sheet, Object.keys(own.knows)) ?? true)
        .map(weigh);
    weighed.set(key, all);
    return all;
  }
}

/**
 * One sheet from the middle of each equal share of the weight. Each is drawn by its own fixed luck, so that much the
 * same sheets come up again as the weights shift, and need not be solved afresh.
 */
function spread(sheets: readonly (SampledSheet & Guess)[], wanted: number): Guess[] {
  const share = sum(sheets.map(({ weight }) => weight)) / wanted;
  let before = 0;
  const placed = sheets.map((each) => {
    before += each.weight;
    return { each, from: (before - each.weight) / share, to: before / share };
  });
  const weights = new Map<Sheet, number>();
  for (const index of range(0, wanted - 1)) {
    const { each } = placed
      .filter(({ from, to }) => to > index + 0.15 && from < index + 0.85)
      .reduce((best, next) =>
        next.each.luck / next.each.weight < best.each.luck / best.each.weight ? next : best,
      );
    weights.set(each.sheet, (weights.get(each.sheet) ?? 0) + 1 / wanted);
  }
  return [...weights].map(([sheet, weight]) => ({ sheet, weight }));
}
