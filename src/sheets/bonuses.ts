import { memo } from '../common/memo.ts';
import { listed, quoted } from '../common/words.ts';
import { addPools, formatBonus, parseBonus } from '../dice/pool.ts';
import type { CatalogueEntry } from '../game/effects/catalogue.ts';
import { GROUPS, oneOrMore } from '../game/effects/vocabulary.ts';
import type { Draft, Find } from './draft.ts';
import { CATALOGUE, type Mention, mentionsIn } from './known.ts';

// Bonuses that are told in words, such as `+1k0 on Iaijutsu`.

/** The rolls that a sheet's `bonuses` has, by what people call them. */
const ROLLS = {
  assess: /\bassess|iaijutsu(?!.*(?:focus|strike|damage))/i,
  focus: /\bfocus|iaijutsu(?!.*(?:assess|strike|damage))/i,
  strike: /\b(?:strike|attack|to hit)|iaijutsu(?!.*(?:assess|focus|damage))/i,
  attack: /\b(?:attack|to hit)|kenjutsu(?!.*(?:dam|dmg))/i,
  damage: /\b(?:damage|dmg|dam\b)/i,
};
const ARMOR = /\b(?:armou?r tn|atn|tn to be hit|reduction)\b/i;
const OTHERS = /\b(?:init(?:iative)?|duel\w*|wounds?|(?:all|any|every) (?:\w+ )?rolls?)\b/i;
const CONDITION =
  /\b(?:when|while|if|vs|versus|against|only|once|first|stance|full|spend|may|per|foe|opponent)/i;
const CLAUSE_END =
  /;|\. |, (?!(?:and )?(?:assess|focus|strike|attack|damage|init)\w*\b(?![ :]*[+\d]))| and (?=[+-]\d)/i;
const AMOUNT =
  /(?<![\d\p{L}])(?:(?:\+\d|[-−–][0-3])k\d(?:\+\d\d?)?\b|(?:[-−–+]\d\d?|[0-3]k[0-3])(?= (?:bonus|on|to)\b)|\+\d\d?(?= (?:assess|focus|strike|attack|dam|dmg|init|iai|kenj|armou?r tn|atn|reduc))|(?<=(?:focus|assessment|strike|damage|init|initiative|rolls?)(?: bonus)?:? )\+\d\d?\b|free raise)/giu;

/** The effects of whatever the text names. A mastery is named by its skill and rank. */
function effectsNamed(text: string): CatalogueEntry['effects'] {
  const named = new Set(
    mentionsIn(text).map(({ kind, name, entry }) => (kind === 'technique' ? entry : name)),
  );
  const rankIn = memo((skill: string) =>
    Number(new RegExp(`${skill}\\D{0,30}(\\d+)`, 'i').exec(text)?.[1] ?? 0),
  );
  const isNamed = (own: CatalogueEntry): boolean =>
    own.needs && 'from' in own.needs
      ? rankIn(own.needs.key) >= Number(own.needs.from)
      : named.has(own) || named.has(own.name);
  return CATALOGUE.filter(isNamed).flatMap(({ effects }) => effects);
}

/** Whether one of the effects gives this much to one of these rolls. */
function isKnown(amount: string, rolls: readonly string[], effects: CatalogueEntry['effects']): boolean {
  if (!effects.length) return false;
  const same = new RegExp(`\\b(?:${/\d[\dk]*/i.exec(amount) ?? '1|5'})\\b`, 'i');
  const isAimed = (aim: string): boolean =>
    aim in GROUPS || aim === 'free-raises' || !rolls.length || rolls.includes(aim);
  return effects.some(({ add, to }) => same.test(`${add}`) && oneOrMore(to).some(isAimed));
}

/** Each that describes nothing known here or `nearby`. It has a value if the sheet's `bonuses` can hold it. */
export function bonusesIn(text: string, nearby: string = ''): Find[] {
  const isDescribed = ({ kind, end }: Mention): boolean =>
    kind !== 'school' &&
    (kind === 'technique' ? /^(?![,;])/ : /^[^,;.+]{0,12}[:–—] ?\S/).test(text.slice(end));
  if (text.search(AMOUNT) < 0 || mentionsIn(text).some(isDescribed)) return [];
  const [effectsIn, namesSuit] = [memo(effectsNamed), /armou?r(?! tn)/i.test(text)];
  return text.split(CLAUSE_END, 40).flatMap((clause) => {
    const amounts = clause.match(AMOUNT) ?? [];
    const rolls = Object.entries(ROLLS).flatMap(([roll, words]) => (words.test(clause) ? roll : []));
    const isOther = OTHERS.test(clause) || (ARMOR.test(clause) && !namesSuit);
    // One that ends in brackets says there where it comes from.
    const about = clause.endsWith(')') ? text : `${text}; ${nearby}`;
    if (!(rolls.length || isOther) || amounts.every((each) => isKnown(each, rolls, effectsIn(about))))
      return [];
    const isPlain = !isOther && !CONDITION.test(clause) && /^\W?\d[\dk+]*$/i.test(amounts.join());
    const value = isPlain ? Object.fromEntries(rolls.map((roll) => [roll, amounts[0]])) : undefined;
    return { key: 'bonuses', value, label: quoted(clause.trim()) };
  });
}

/** A sheet has one set of bonuses, so those that fit it are offered as one. The others are doubts. */
export function withBonuses(draft: Draft): Draft {
  const { entries, finds = [] } = draft;
  const all = finds.filter(({ key }) => key === 'bonuses').slice(0, 10);
  const offered = entries.some(({ key }) => key.startsWith('bonuses.'))
    ? []
    : all.filter(({ value }) => value);
  const totals = Object.keys(ROLLS).flatMap((roll) => {
    const own = offered.flatMap(({ value }) => Reflect.get(Object(value), roll) ?? []);
    return own.length ? [[roll, formatBonus(addPools(own.map(parseBonus)))]] : [];
  });
  const label = listed(offered.map((each) => each.label));
  const doubts = all
    .filter((each) => !offered.includes(each))
    .map(({ label, line }) => ({
      ...{ key: 'advantages', value: undefined, line },
      doubt: `${label}${line ? ` on line ${line}` : ''} was not applied. Make a house effect of it if it bears on a duel.`,
    }));
  return {
    ...draft,
    entries: [...entries, ...doubts],
    finds: [
      ...offered.slice(0, 1).map((first) => ({ ...first, label, value: Object.fromEntries(totals) })),
      ...finds.filter(({ key }) => key !== 'bonuses'),
    ],
  };
}
