// The duels that a value is fitted to: fifth-edition characters of every rank, most of them near a match.
import { matchupOf, oddsSetup } from '../../dist/lib/analysis/matchup.js';
import { ABILITIES, CROSSING, RISING, SCHOOLS } from '../../dist/lib/rules/l5r-5e/abilities.js';
import { DERIVED, RINGS, SKILLS } from '../../dist/lib/rules/l5r-5e/sheet.js';

export const RULES = 'l5r-5e';

export function randomRequest(random) {
  const oneOf = (items) => items[Math.floor(random() * items.length)];
  const near = (centre, spread, least, most) =>
    Math.max(least, Math.min(most, Math.round(centre + spread * (random() + random() + random() - 1.5))));
  const calibre = oneOf([0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 5]);
  const sheet = (name) => {
    const rank = near(calibre, 1.5, 0, 7);
    const rings = Object.fromEntries(RINGS.map((ring) => [ring, near(1.5 + 0.4 * rank, 1.7, 1, 7)]));
    const isNpc = random() < 0.25;
    const knows = (technique) => random() < (technique === CROSSING || technique === RISING ? 0.55 : 0.2);
    return {
      name,
      ...rings,
      ...Object.fromEntries(
        SKILLS.map((skill) => [skill, near((skill === 'melee' ? 1.3 : 0.6) + 0.5 * rank, 2, 0, 6)]),
      ),
      ...(isNpc &&
        Object.fromEntries(
          Object.entries(DERIVED).map(([key, of]) => [key, near(1.1 * of(rings), 0.4 * of(rings), 1, 20)]),
        )),
      rank: Math.max(1, Math.min(6, rank)),
      honor: near(45, 20, 0, 100),
      ...(random() < 0.7 && { school: oneOf([SCHOOLS[0], ...SCHOOLS]) }),
      techniques: ABILITIES.flatMap(({ name, school }) => (!school && knows(name) ? name : [])),
      armor: near(3, 3, 1, 6),
      ...(random() < 0.3 && { 'void-points': Math.floor(random() * (rings.void + 1)) }),
      ...(random() < 0.25 && { strife: near(3, 5, 0, 20) }),
      ...(random() < 0.1 && { fatigue: near(4, 6, 0, 20) }),
      ...(random() < 0.12 && { initiative: near(7, 4, 1, 20), stance: oneOf(RINGS) }),
    };
  };
  const isArmored = random() < 0.2;
  return {
    rules: RULES,
    terms: oneOf(['touch', 'touch', 'first-blood', 'first-blood', 'first-blood', 'death', 'death']),
    options: ['one-cut', 'free-draw', 'no-inflaming'].filter(
      (id) => random() < (id === 'one-cut' ? 0.3 : 0.12),
    ),
    armored: { a: isArmored, b: isArmored },
    sheets: { a: sheet('A'), b: sheet('B') },
  };
}

export const randomMatchup = (random) => matchupOf(oddsSetup(randomRequest(random)));
