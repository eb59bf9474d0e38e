import { memo } from '../../common/memo.ts';
import { choose } from '../../dice/distribution.ts';

const FACES = 10;
const FACE = 1 / FACES;
/** Ways for the action dice to fall that are rarer than this are passed over. */
const RARE = 1e-10;

/**
 * The chance that A acts next, given the actions that each has left. It counts the ways for the dice to fall
 * from the last phase back, since who acts first within a phase depends on the dice still to come. The last three
 * numbers are the chance that it is A, where A's unspent faces come to more than B's, the same, and less.
 */
export const actionOrder = memo(
  (
    diceA: number,
    diceB: number,
    ifAhead: number,
    ifLevel: number,
    ifBehind: number,
  ): ((a: number, b: number) => number) => {
    const at = (a: number, b: number): number => a * (diceB + 1) + b;
    const [reached, byA] = [new Float64Array(at(diceA + 1, 0)), new Float64Array(at(diceA + 1, 0))];

    const leads = FACES * (diceA + diceB) + 1;

    /** Plays out one phase, in which `a` and `b` of the dice fall. `lead` is A's sum less B's for the later dice. */
    function playPhase(phase: number, later: Later, a: number, b: number, chance: number): void {
      if (!chance || a + b === 0) return;
      const lead = later.lead + phase * (a - b);
      const isA = a && b ? (lead > 0 ? ifAhead : lead < 0 ? ifBehind : ifLevel) : Number(a > 0);
      const turn = at(later.a + a, later.b + b);
      reached[turn] = (reached[turn] ?? 0) + chance;
      byA[turn] = (byA[turn] ?? 0) + chance * isA;
      playPhase(phase, later, a - 1, b, chance * isA);
      playPhase(phase, later, a, b - 1, chance * (1 - isA));
    }

    let laters: Later[] = [{ a: 0, b: 0, lead: 0, weight: 1 }];
    for (let phase = FACES; phase > 0; phase--) {
      const next = new Map<number, Later>();
      for (const later of laters) {
        for (let a = 0; later.a + a <= diceA; a++) {
          for (let b = 0; later.b + b <= diceB; b++) {
            const weight =
              later.weight * choose(diceA - later.a, a) * choose(diceB - later.b, b) * FACE ** (a + b);
            const chance = weight * ((phase - 1) * FACE) ** (diceA + diceB - later.a - later.b - a - b);
            if (chance < RARE) continue;
            playPhase(phase, later, a, b, chance);
            const lead = later.lead + phase * (a - b);
            const key = at(later.a + a, later.b + b) * leads + lead;
            next.set(key, {
              a: later.a + a,
              b: later.b + b,
              lead,
              weight: weight + (next.get(key)?.weight ?? 0),
            });
          }
        }
      }
      laters = [...next.values()];
    }
    return (a, b) => (byA[at(a, b)] ?? 0) / (reached[at(a, b)] || 1);
  },
);

/** The dice that fell in later phases than the present one. */
interface Later {
  readonly a: number;
  readonly b: number;
  readonly lead: number;
  readonly weight: number;
}
