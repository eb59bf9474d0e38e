import { nameOf, type Scene, setStat, sheetOf, tell } from '../../kernel/scene.ts';
import type { Seat } from '../../kernel/seat.ts';
import type { Terms } from '../../kernel/setup.ts';
import { count } from '../../words.ts';
import type { Samurai } from './sheet.ts';

export function wound(scene: Scene<Samurai>, seat: Seat, amount: number): void {
  const before = sheetOf(scene, seat).wounds;
  setStat(scene, seat, 'wounds', before + amount);
  scene.bout.duelists[seat].seenHurt = true;
  scene.bout.landed ||= amount > 0;
  const { label, dead } = scene.rules.condition(sheetOf(scene, seat));
  const text = `${nameOf(scene, seat)} takes ${count(amount, 'wound')}${before ? `, ${before + amount} in all` : ''}`;
  tell(scene, 'wounds', `${text}${label && !dead ? `, and is ${label}` : ''}.`, { seat });
}

export function hitLeadsTo(terms: Terms, damage: string): string {
  return `a hit ${{ touch: 'wins', 'first-blood': `wins, and does ${damage} damage`, death: `does ${damage} damage` }[terms]}`;
}
