import type { Choice, OfferedOption, Seat, Choose as Step } from '../../game/index.ts';
import type { Branch } from '../graph.ts';
import { type Link, Node, type ValuedAnswer } from '../node.ts';
import type { Playout } from '../playout.ts';
import { RARITY, type Rarity, rarityOf } from '../resolution.ts';
import { type Cost, FREE, type Slot } from '../slots.ts';
import { better, greatestGain, isWon, sideOf, TIE, type Vector } from '../vector.ts';
import type { OneEntryWalk, Walk } from '../walk.ts';
import { AdjustNode, AssignNode, EndNode } from './passing.ts';
import { RollNode } from './roll.ts';
import { Shortlist } from './shortlist.ts';

/** Of equal choices the first is taken, so those that spend least come first. */
export function thriftiestFirst<Each extends OfferedOption>(
  choices: readonly Each[],
  preferred?: string,
): Each[] {
  const rank = (each: Each): number =>
    8 * (each.invokes?.length ?? 0) +
    (each.costsPoint ? 4 : 0) +
    (each.isRare ? 2 : 0) +
    Number(!preferred || each.id !== preferred);
  return choices.toSorted((x, y) => rank(x) - rank(y));
}

/** Nobody gives up, and matters of honour and the game master's choices take the usual answer. Nor is anything done for show. */
export function openChoices({ graph }: Branch, step: Step): Choice[] {
  const { seat, choices, byGm, honour, usual = choices[0]?.id } = step;
  const most = graph.matchup.mostPoints[seat];
  // A vector always has an entry with a point left, so nothing else would stop the Focuses.
  return choices.filter((each) =>
    byGm || honour
      ? each.id === usual
      : !each.surrenders && !each.isForShow && (each.lifts?.paid ?? 0) <= most,
  );
}

export function choose(branch: Branch, step: Step): Link {
  const open = openChoices(branch, step);
  return open.length > 1
    ? new ChooseNode(branch, step, open)
    : branch.follow((open[0] as Choice).next(false));
}

interface Option {
  readonly choice: Choice;
  readonly cost: Cost;
  readonly rarity: Rarity;
  /** It differs from the one before only in degree, as numbers of Raises do. */
  readonly isAlike: boolean;
  link: Link | undefined;
  /** Somewhere it has, so it is always tried. Some numbers of Raises gain where fewer do not. */
  hasGained: boolean;
}

const ALL = Number.POSITIVE_INFINITY;
/** Once in so many times, a table looks on through a long run of options. In a fight that is left to the audit. */
const SEARCHING = 16;
const LONG_RUN = 6;
const BYTES_AN_OPTION = 500;
/** No shortlist is kept where so few options differ in more than degree. */
const FEW_KINDS = 4;

const shortlistOf = (_seat: Seat, _ids: string): Shortlist => new Shortlist();

export class ChooseNode extends Node {
  readonly isChoice = true;
  private readonly seat: Seat;
  private readonly options: Option[];
  private readonly hasLongRun: boolean;
  readonly hasSlightOptions: boolean;
  private readonly shortlist: Shortlist | undefined;
  private times = 0;

  constructor(
    private readonly branch: Branch,
    { seat, preferred }: Step,
    open: readonly Choice[],
  ) {
    super();
    const choices = thriftiestFirst(open, preferred);
    branch.graph.budget.bytes += BYTES_AN_OPTION * choices.length;
    this.seat = seat;
    this.options = choices.map((choice, at) => ({
      choice,
      cost: branch.graph.slots.costOf(seat, choice),
      rarity: rarityOf(branch.graph.matchup.rules, choice),
      isAlike: areAlike(choice, choices[at - 1]),
      link: undefined,
      hasGained: false,
    }));
    if (branch.duel.stage === 'fight' && this.options.filter(({ isAlike }) => !isAlike).length > FEW_KINDS)
      this.shortlist = branch.graph.shared(shortlistOf)(seat, choices.map(({ id }) => id).join());
    this.hasSlightOptions = this.options.some(({ rarity }) => rarity === RARITY.slight);
    branch.graph.hasSlightOptions ||= this.hasSlightOptions;
    this.hasLongRun = this.options.some(
      (_, at, all) => all.slice(at, at + LONG_RUN).filter(({ isAlike }) => isAlike).length === LONG_RUN,
    );
  }

  /** A choice that is made just before a roll against wounds goes by their amount too. */
  override get needs(): Slot | undefined {
    return this.branch.graph.matchup.rules.counters.some(({ clearedBy }) => clearedBy)
      ? this.branch.graph.resolve(this.linkOf(this.options[0] as Option)).needs
      : undefined;
  }

  value(walk: Walk): Vector {
    const { tries, isExact } = walk.resolution;
    if (this.shortlist && tries && !isExact && walk === walk.table.whole)
      return this.byShortlist(walk, this.shortlist);
    const isOnce = this.branch.duel.stage !== 'fight';
    const searches =
      isOnce && this.hasLongRun && tries > 0 && !walk.table.isFixed && this.times++ % SEARCHING === 0;
    return this.best(walk, Math.max(Number(isOnce), tries), searches).value;
  }

  play(playout: Playout): Link {
    const { walk } = playout;
    const { option, value } = playout.once(this, () => this.ahead(walk));
    if (playout.isAudited) {
      const best = playout.once(this.options, () => this.best(walk, ALL, true));
      const gain = Math.abs((best.value[0] as number) - (value[0] as number));
      // Rounds are repeated only so far, so a smaller gain may be the table's own error.
      if (gain > noiseIn(walk)) playout.missed[this.seat] += gain;
    }
    playout.slots.pay(option.cost);
    return this.linkOf(option);
  }

  override answers(walk: OneEntryWalk): ValuedAnswer[] {
    return this.options
      .filter(({ cost, rarity }) => rarity <= walk.resolution.rarest && walk.canPay(cost))
      .map((option) => ({
        id: option.choice.id,
        offered: option.choice,
        value: this.worthOf(walk, option),
      }));
  }

  /** The choice of best play, for one that is asked often. */
  chosen(walk: OneEntryWalk): Choice {
    return this.ahead(walk).option.choice;
  }

  /** The other could do at least as well as by the first choice. */
  override ceiling(walk: Walk, seat: Seat): Vector | undefined {
    return seat === this.seat ? undefined : this.worthOf(walk, this.options[0] as Option);
  }

  override shouldMemoize(walk: Walk): boolean {
    let node = walk.resolve(this.linkOf(this.options[0] as Option));
    while (node instanceof AdjustNode || node instanceof AssignNode) node = walk.resolve(node.next);
    return !(node instanceof RollNode);
  }

  private byShortlist(walk: Walk, shortlist: Shortlist): Vector {
    const [side, { table, resolution }] = [sideOf(this.seat), walk];
    let best = this.worthOf(walk, this.options[0] as Option);
    for (const at of shortlist.listed) {
      const option = this.options[at] as Option;
      if (at && walk.canPay(option.cost)) best = better(side, walk.entries, best, this.worthOf(walk, option));
    }
    walk.spend(2 * shortlist.listed.size);
    if (!shortlist.isDueATrial(table)) return best;
    const tried = new Map<number, Vector>();
    const { value } = this.best(walk, resolution.tries, false, tried);
    shortlist.widen(table, side, best, tried);
    return value;
  }

  private ahead(walk: Walk): { option: Option; value: Vector } {
    return this.best(walk, walk.resolution.tries, !walk.isRepeated());
  }

  /** An exact walk, and one that `searches`, passes over only what could not gain even if its roll decided the duel. */
  private best(
    walk: Walk,
    tries: number,
    searches: boolean = false,
    tried?: Map<number, Vector>,
  ): { option: Option; value: Vector } {
    const { options, seat } = this;
    const [side, { entries, table }] = [sideOf(seat), walk];
    const { rarest } = walk.resolution;
    let chosen = options[0] as Option;
    let best = this.worthOf(walk, chosen);
    // Between the rounds of a duel to the death, one roll decides too little for a ceiling to tell.
    const isBounded =
      walk.resolution.isExact && !(table.rounds.isRepeating && this.branch.duel.terms === 'death');
    for (let at = 1, left = tries, goesOn = searches, last: Vector | undefined; at < options.length; at++) {
      const option = options[at] as Option;
      if (!option.isAlike) [left, goesOn, last] = [tries + 1, searches, undefined];
      const isPast = left-- <= 0 && !option.hasGained;
      if ((isPast && !goesOn) || option.rarity > rarest || !walk.canPay(option.cost)) continue;
      if (isWon(side, entries, best)) break;
      const least = isPast ? noiseIn(walk) : TIE;
      if ((isBounded || isPast) && greatestGain(side, entries, best, this.ceilingOf(walk, option)) <= least) {
        goesOn = false;
        continue;
      }
      const worth = this.worthOf(walk, option);
      walk.spend(3);
      tried?.set(at, worth);
      const gain = greatestGain(side, entries, best, worth);
      // A run that starts behind may yet climb past the best.
      if (gain <= least && last && tries && greatestGain(side, entries, last, worth) > noiseIn(walk)) left++;
      last = worth;
      if (gain <= least) continue;
      option.hasGained ||= searches && !table.isFixed && gain > noiseIn(walk);
      [chosen, best, left] = [option, better(side, entries, best, worth), tries];
    }
    return { option: chosen, value: best };
  }

  private worthOf(walk: Walk, option: Option): Vector {
    const link = this.linkOf(option);
    return option.cost === FREE ? walk.value(link) : walk.paying(option.cost, () => walk.value(link));
  }

  private ceilingOf(walk: Walk, option: Option): Vector {
    const { seat } = this;
    return walk.paying(
      option.cost,
      () =>
        walk.resolve(this.linkOf(option)).ceiling(walk, seat) ?? walk.ending(EndNode.of(seat, false, false)),
    );
  }

  private linkOf(option: Option): Link {
    option.link ??= this.branch.later(() => option.choice.next(false));
    return option.link;
  }
}

/** Rounds are repeated only so far, so a smaller difference than this may be the table's own. */
function noiseIn({ resolution }: Walk): number {
  return resolution.tolerance;
}

function areAlike(choice: Choice, before: Choice | undefined): boolean {
  const { costsPoint, invokes, declares, meets, isRare } = choice;
  return (
    (declares ? declares.tactics === before?.declares?.tactics : !meets && !isRare) &&
    !costsPoint === !before?.costsPoint &&
    invokes === before?.invokes &&
    !declares === !before?.declares
  );
}
