import { capitalised } from '../../common/words.ts';
import { shortFace } from '../../dice/symbols.ts';
import type { Gauge, Phase, Seat } from '../../game/index.ts';
import { amount, stateOf } from './counters.ts';
import type { Bushi, Context } from './sheet.ts';
import { reserveOf } from './turn.ts';

export function marker(duel: Context): Gauge | null {
  const round = amount(duel, 'a', 'round');
  return round ? { label: 'Round', value: `${round}` } : null;
}

function against(label: string, has: number, limit: number): Gauge {
  return { label, value: `${has}/${limit}`, share: has / limit };
}

export function reserves(duel: Context, _: Phase, seat: Seat, sheet: Bushi | null): Gauge[] {
  const [stance, grip, centered] = [
    stateOf(duel, seat, 'in-stance'),
    stateOf(duel, seat, 'grip'),
    stateOf(duel, seat, 'centered'),
  ];
  const gauges: (Gauge | false | null)[] = [
    sheet && against('Strife', sheet.strife, sheet.composure),
    sheet && against('Fatigue', sheet.fatigue, sheet.endurance),
    stance !== 'none' && { label: 'Stance', value: capitalised(stance) },
    grip !== 'sheathed' && { label: 'Blade', value: grip },
    amount(duel, seat, 'score') !== 0 && { label: 'Points', value: `${amount(duel, seat, 'score')}` },
    centered !== 'none' && {
      label: `Centered for ${capitalised(centered)}`,
      value: sheet ? reserveOf(duel, seat, centered).map(shortFace).join(' ') : '',
    },
  ];
  return gauges.flatMap((gauge) => gauge || []);
}
