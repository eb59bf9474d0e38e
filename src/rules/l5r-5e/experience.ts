import type { Experience } from '../../game/index.ts';
import { fromMemory } from '../common/prices.ts';
import { AS_EARTH, AS_FIRE, AS_WATER, abilityNamed, CROSSING, HEARTPIERCING, RISING } from './abilities.ts';
import { type Bushi, RINGS } from './sheet.ts';

/** The school rank that each needs. */
const KATA = { [AS_EARTH]: 1, [AS_FIRE]: 1, [AS_WATER]: 1, [CROSSING]: 2, [RISING]: 2, [HEARTPIERCING]: 3 };

export const EXPERIENCE: Experience<Bushi> = {
  prices: fromMemory([
    { id: 'trait', label: 'A ring', xp: 3, upTo: 5 },
    { id: 'skill', label: 'A skill', xp: 2, upTo: 5 },
    { id: 'kata', label: 'A kata', xp: 3 },
  ]),
  lessons: Object.entries(KATA).map(([label, rank]) => ({
    label,
    price: 'kata',
    learned(sheet) {
      const { techniques = [] } = sheet;
      const isKnown = techniques.some((written) => abilityNamed(written)?.name === label);
      return isKnown || sheet.rank < rank ? null : { ...sheet, techniques: [...techniques, label] };
    },
  })),
  mayRaise(sheet, key) {
    const ring = RINGS.find((each) => each === key);
    return !ring || sheet[ring] < sheet.void + Math.min(sheet.air, sheet.earth, sheet.fire, sheet.water);
  },
};
