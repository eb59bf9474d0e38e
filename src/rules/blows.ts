import { other, type Seat } from '../game/seat.ts';
import { nameOf, type Scene, tell } from '../referee/scene.ts';

/** Tells of an iaijutsu strike, or of an attack in the ordinary fight. */
export function tellBlow(scene: Scene, kind: 'strike' | 'attack', seat: Seat, hit: boolean): void {
  const [name, foe] = [nameOf(scene, seat), nameOf(scene, other(seat))];
  const [ifHit, ifMiss] =
    kind === 'strike'
      ? [`${name}'s blade leaves the scabbard, and finds ${foe}.`, `${name}'s blade cuts only air.`]
      : [`${name}'s cut goes home.`, `${foe} slips the cut.`];
  tell(scene, hit ? 'hit' : 'miss', hit ? ifHit : ifMiss, { seat });
}
