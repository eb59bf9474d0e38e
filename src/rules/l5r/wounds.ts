import { count } from '../../common/words.ts';
import type { Seat } from '../../game/seat.ts';
import type { Terms } from '../../game/setup.ts';
import { nameOf, type Scene, setStat, sheetOf, tell } from '../../referee/scene.ts';
import type { Samurai } from './sheet.ts';

export function wound(scene: Scene<Samurai>, seat: Seat, amount: number): void {
  const before = sheetOf(scene, seat).wounds;
  setStat(scene, seat, 'wounds', before + amount);
  scene.state.duelists[seat].seenHurt = true;
  scene.state.landed ||= amount > 0;
  const { label, dead } = scene.rules.condition(sheetOf(scene, seat));
  const text = `${nameOf(scene, seat)} takes ${count(amount, 'wound')}${before ? `, ${before + amount} in all` : ''}`;
  tell(scene, 'wounds', `${text}${label && !dead ? `, and is ${label}` : ''}.`, { seat });
}

export function hitLeadsTo(terms: Terms, damage: string): string {
  return `a hit ${{ touch: 'wins', 'first-blood': `wins, and does ${damage} damage`, death: `does ${damage} damage` }[terms]}`;
}
