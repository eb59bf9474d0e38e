import { range } from '../../common/lists.ts';
import { memo } from '../../common/memo.ts';
import { slug } from '../../common/words.ts';
import type {
  Choice,
  Declaration,
  Next,
  Offer,
  OfferedOption,
  OptionTraits,
  QuotedRolls,
  Reason,
  RollContext,
  Seat,
  StepContext,
  Subject,
} from '../../game/index.ts';
import { invocable, MOST_RAISES, namesOf, PLAINLY } from '../../game/index.ts';

/** What may be declared before a roll. */
export interface Declarable {
  readonly ways: readonly TacticChoice[];
  readonly offer: Offer;
  readonly why: Reason;
  rolls(declared: Declaration): QuotedRolls;
}

/** A stance, maneuvers or a knack that a roll may be made with. With no names, it is the plain roll. */
export interface Tactic
  extends Pick<Declaration, 'tactics'>,
    Pick<OptionTraits, 'isRare' | 'isForShow' | 'meets'> {}

/** A tactic with a point or without, and with any effects. `raises` is the most that they then allow. */
export interface TacticChoice extends Declaration, Tactic {}

interface Leading {
  next(declared: Declaration): Next;
}

const slugOf = memo((name: string) => [slug(name)]);

export const PLAIN: readonly Tactic[] = [{}];

/** Each tactic with each way to pay. One that allows fewer than no Raises is left out. */
export function waysOf(
  duel: StepContext,
  seat: Seat,
  roll: Subject,
  at: RollContext,
  mostRaises: (declared: Declaration) => number = () => 0,
  tactics: readonly Tactic[] = PLAIN,
): TacticChoice[] {
  const points = at.mayPay ? [false, true] : [false];
  const invoking = duel.effects[seat].some(({ before }) => before?.includes(roll))
    ? points.flatMap((point) =>
        invocable(duel, seat, roll, { ...at, by: seat, point }).map((invokes) => ({
          ...PLAINLY,
          point,
          invokes,
        })),
      )
    : [];
  const paying: Declaration[] = [...points.map((point) => ({ ...PLAINLY, point })), ...invoking];
  return tactics
    .flatMap(({ tactics: names, isRare, isForShow, meets }) =>
      paying.map(({ point, invokes }) => {
        const raises = Math.min(MOST_RAISES, mostRaises({ raises: 0, point, invokes, tactics: names }));
        return { raises, point, invokes, tactics: names, isRare, isForShow, meets };
      }),
    )
    .filter(({ raises }) => raises >= 0);
}

/** `plain`, `void`, `raise-2`, `void-raise-2`, `feint`, `full-attack-void`, or `void+shiba-bushi-1`. */
export function idOf({ raises, point, invokes, tactics }: Declaration): string {
  const parts = [
    ...(tactics ? namesOf(tactics).flatMap(slugOf) : []),
    point && 'void',
    raises && `raise-${raises}`,
  ];
  const own = parts.filter(Boolean).join('-') || 'plain';
  return invokes ? [own, ...namesOf(invokes).map(slug)].join('+') : own;
}

/** Each number of Raises in each way. A tactic's plain ways come by their Raises, and then those with effects. */
export function declarations(declarable: Declarable & Leading): Choice[];
export function declarations(declarable: Declarable): OfferedOption[];
export function declarations(declarable: Declarable & Partial<Leading>): OfferedOption[] {
  const { ways } = declarable;
  return ways.flatMap((way, at) => {
    const [before, after] = [ways[at - 1], ways[at + 1]];
    if (isPaired(before, way)) return [];
    const together = after && isPaired(way, after) ? [way, after] : [way];
    return range(0, way.raises).flatMap((raises) =>
      together.map((each) => new Declared(each, raises, declarable)),
    );
  });
}

function isPaired(plain: TacticChoice | undefined, paid: TacticChoice): boolean {
  return (
    plain !== undefined &&
    !plain.point &&
    paid.point &&
    !paid.invokes &&
    plain.tactics === paid.tactics &&
    plain.raises === paid.raises
  );
}

/** It is a class because the solver makes thousands, and follows few. */
class Declared implements Choice {
  readonly declares: Declaration;
  readonly costsPoint: boolean;
  readonly invokes: TacticChoice['invokes'];
  readonly isRare: TacticChoice['isRare'];
  readonly isForShow: TacticChoice['isForShow'];
  readonly meets: TacticChoice['meets'];
  readonly offer: Offer;
  readonly why: Reason;

  constructor(
    { point, invokes, tactics, isRare, isForShow, meets }: TacticChoice,
    raises: number,
    private readonly from: Declarable & Partial<Leading>,
  ) {
    this.declares = { raises, point, ...(invokes && { invokes }), ...(tactics && { tactics }) };
    [this.costsPoint, this.invokes, this.isRare, this.isForShow, this.meets] = [
      point,
      invokes,
      isRare,
      isForShow,
      meets,
    ];
    this.offer = from.offer;
    this.why = from.why;
  }

  get id(): string {
    return idOf(this.declares);
  }

  rolls(): QuotedRolls {
    return this.from.rolls(this.declares);
  }

  next(): Next {
    return (this.from as Leading).next(this.declares);
  }
}
