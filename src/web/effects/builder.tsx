import type { JSX } from 'preact';
import { capitalised, quoted } from '../../common/words.ts';
import { checkSheet } from '../../game/check-sheet.ts';
import { aboutOf } from '../../game/effects/catalogue.ts';
import type { HouseEffect } from '../../game/effects/effect.ts';
import {
  CIRCUMSTANCES,
  type Circumstance,
  FOES,
  GROUPS,
  NUMBERS,
  oneOrMore,
  ownWord,
  ROLLS,
  WOUND_LEVELS,
} from '../../game/effects/vocabulary.ts';
import { subjectInWords } from '../../game/effects/wording.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import { pointsStat, type Sheet } from '../../game/sheet.ts';
import { changed, type FormSheet } from '../duelists/draft.ts';
import { useRemembered } from '../storage/remembered.ts';
import { Button, type MenuOption, Select, TextField, Tick } from '../ui/controls.tsx';
import { useAction } from '../ui/hooks.ts';
import { Trouble } from '../ui/page.tsx';
import { Stepper } from '../ui/stepper.tsx';
import { Amount } from './amount.tsx';
import { broughtOn } from './listing.ts';

/** What each kind of effect starts from. */
const KINDS = {
  roll: { label: 'Adds to a roll, or takes from it', start: { add: '+1k0', to: 'damage' } },
  number: { label: 'Adds to a number, or takes from it', start: { add: '+5', to: 'armor-tn' } },
  set: { label: 'Sets a number', start: { set: 0, to: 'armor' } },
  reroll: { label: 'Rerolls a roll', start: { reroll: 'any', uses: 1 } },
  extra: { label: 'Adds a die, once a roll is seen', start: { extra: 'one-die', to: 'hit', uses: 1 } },
  explodes: { label: 'Makes 9s explode too', start: { explodes: 9, to: 'damage' } },
} as const;

type Kind = keyof typeof KINDS;

function kindOf({ reroll, extra, explodes, set, add, to }: HouseEffect): Kind | undefined {
  if (reroll || extra || explodes) return reroll ? 'reroll' : extra ? 'extra' : 'explodes';
  if (!to || (set ?? add) === undefined) return undefined;
  return set !== undefined
    ? 'set'
    : ownWord(oneOrMore(to)[0] ?? '') in { ...GROUPS, ...ROLLS }
      ? 'roll'
      : 'number';
}

function subjectsFor({ vocabulary }: RuleSet, isRoll: boolean): string[] {
  const had = (words: object): string[] =>
    Object.keys(words).filter((word) => vocabulary.subjects.some((each) => each === word));
  return isRoll ? [...had(ROLLS), 'hit', 'skill-rolls', 'any'] : had({ ...NUMBERS, ...WOUND_LEVELS });
}

/** Whatever has been entered stays, as far as the new kind has a place for it. */
function asKind(effect: HouseEffect, kind: Kind, rules: RuleSet): HouseEffect {
  const { add, set, reroll, extra: _, explodes: __, keep: ___, to = reroll, lasts, uses, ...terms } = effect;
  const [start, before] = [kind, kindOf(effect) ?? kind].map(
    (each): Partial<HouseEffect> => KINDS[each].start,
  );
  const isOnRoll = kind !== 'number' && kind !== 'set';
  const fits = oneOrMore(to).every((aim) => subjectsFor(rules, isOnRoll).includes(ownWord(aim)));
  const hasAmount = kind === 'roll' || !isOnRoll;
  const amount = add ?? set;
  const aim = hasAmount ? to : oneOrMore(to).map(ownWord)[0];
  return changed(
    { ...start, ...terms },
    {
      ...(to && fits && { [kind === 'reroll' ? 'reroll' : 'to']: aim }),
      ...(uses !== before?.uses && { uses }),
      ...(hasAmount && { lasts }),
      ...(hasAmount &&
        amount !== undefined &&
        (isOnRoll || !/\dk/.test(`${amount}`)) && { [kind === 'set' ? 'set' : 'add']: amount }),
    },
  ) as unknown as HouseEffect;
}

/** A menu of these, which also shows a value that was written by hand. */
function menu(
  now: string,
  values: readonly string[],
  labelOf: (value: string) => string,
): { value: string; items: MenuOption<string>[] } {
  const items = [...new Set([...values, now])].map((value) => ({
    value,
    label: capitalised(value.split(',').map(labelOf).join(' and ')),
  }));
  return { value: now, items };
}

interface BuilderProps {
  readonly rules: RuleSet;
  readonly sheet: Sheet;
  /** Which of the sheet's effects is being changed. It is one past the last for a new one. */
  readonly index: number;
  onDone(effect: HouseEffect): void;
}

/** Builds a house effect from menus, and says it back. What has been entered outlasts a reload. */
export function Builder({ rules, sheet, index, onDone }: BuilderProps): JSX.Element {
  const start = sheet.effects?.[index];
  const [effect, store] = useRemembered<HouseEffect>(
    `effect.${JSON.stringify(start ?? 'new')}`,
    start ?? { name: '', ...KINDS.roll.start },
  );
  const action = useAction();
  const { game, vocabulary } = rules;
  const kind = kindOf(effect);
  const set = (changes: FormSheet): void => {
    action.forget();
    store(changed({ ...effect }, changes) as unknown as HouseEffect);
  };
  const aimKey = kind === 'reroll' ? 'reroll' : 'to';
  const aims = oneOrMore<string>(effect[aimKey]);
  const isFoes = aims.some((aim) => aim.startsWith(FOES));
  const aimAt = (words: readonly string[], atFoe: boolean): void => {
    const all = words.map((word) => (atFoe ? FOES + word : word));
    set({ [aimKey]: all.length > 1 ? all : all[0] });
  };
  const amountKey = kind === 'set' ? 'set' : 'add';
  const mayLast =
    (kind === 'roll' || kind === 'number' || kind === 'set') &&
    Boolean(effect.cost || effect.uses || effect.lasts);

  const done = (): void => {
    if (!effect.name.trim()) throw new Error('The effect needs a name.');
    const { name: _, bonuses: __, katana: ___, ...ranks } = sheet;
    const tried = checkSheet(game, {
      ...ranks,
      name: '-',
      effects: (sheet.effects ?? []).toSpliced(index, 1, effect),
    }).sheet;
    const made = tried.effects?.[index] ?? effect;
    const { fault, effects } =
      broughtOn(rules, { ...tried, effects: [made], holds: [made.name] }).find(
        ({ kind }) => kind === 'house',
      ) ?? {};
    if (fault && !effects?.length && !fault.startsWith('the sheet'))
      throw new Error(`${quoted(made.name)} would do nothing: ${fault}.`);
    store(null);
    onDone(made);
  };

  return (
    <>
      <TextField
        label="Its name"
        hint="Grandfather's blade"
        longest={60}
        value={effect.name}
        onChange={(name) => set({ name })}
      />
      <Select<Kind | ''>
        label="What it does"
        value={kind ?? ''}
        items={[
          ...(kind ? [] : [{ value: '' as const, label: 'As it was written' }]),
          ...(Object.keys(KINDS) as Kind[]).map((value) => ({ value, label: KINDS[value].label })),
        ]}
        onChange={(next) => next && store(asKind(effect, next, rules))}
      />
      {kind && (
        <Select
          label={kind === 'number' || kind === 'set' ? 'Which number' : 'Which roll'}
          {...menu(
            aims.map(ownWord).join(),
            subjectsFor(rules, kind !== 'number' && kind !== 'set'),
            subjectInWords,
          )}
          onChange={(words) => aimAt(words.split(','), isFoes)}
        />
      )}
      {(kind === 'roll' || kind === 'number' || kind === 'set') && (
        <>
          <Tick
            label="The foe's, and not the duelist's own"
            value={isFoes}
            onChange={(atFoe) => aimAt(aims.map(ownWord), atFoe)}
          />
          <Amount
            game={game}
            takesDice={kind === 'roll' || aims.includes('void-roll')}
            value={effect[amountKey] ?? 0}
            onChange={(amount) => set({ [amountKey]: amount })}
          />
        </>
      )}
      {!kind && start?.add !== undefined && (
        <TextField label="Amount" longest={60} value={`${effect.add}`} onChange={(add) => set({ add })} />
      )}
      {kind === 'reroll' && (
        <Tick
          label="The second roll stands, even if it is lower"
          value={effect.keep === 'second'}
          onChange={(stands) => set({ keep: stands ? 'second' : null })}
        />
      )}
      <Select
        label="When"
        {...menu(
          oneOrMore(effect.when).join(),
          ['', ...Object.keys(vocabulary.circumstances)],
          (each) => CIRCUMSTANCES[each as Circumstance] ?? 'always',
        )}
        onChange={(when) => set({ when: when.includes(',') ? when.split(',') : when || null })}
      />
      <TextField
        label="Only if the table judges that"
        hint="the foe is a Scorpion"
        longest={80}
        value={effect['only-if'] ?? ''}
        onChange={(text) => set({ 'only-if': text || null })}
      />
      <div class="steppers">
        <Stepper
          label={`Cost in ${pointsStat(game)?.label}`}
          min={0}
          max={3}
          value={Number(effect.cost) || 0}
          onChange={(cost) => set({ cost: cost || null })}
        />
        <Stepper
          label="Uses (0 for no limit)"
          min={0}
          max={10}
          value={Number(effect.uses) || 0}
          onChange={(uses) => set(uses ? { uses } : { uses: null, per: null })}
        />
      </div>
      {effect.uses !== undefined && (
        <Tick
          label="The uses come back after each duel"
          detail="Otherwise rest brings them back"
          value={effect.per === 'duel'}
          onChange={(isSo) => set({ per: isSo ? 'duel' : null })}
        />
      )}
      {mayLast && (
        <Select
          label="It lasts"
          {...menu(
            `${effect.lasts ?? ''}`,
            ['', '1', '2', '3', 'duel'],
            (each) =>
              ({ '': 'for one roll', 1: 'for the round', duel: 'for the rest of the duel' })[each] ??
              `for ${each} rounds`,
          )}
          onChange={(lasts) => set({ lasts: Number(lasts) || lasts || null })}
        />
      )}
      <div class="commit">
        <p class="headline" role="status">
          {aboutOf({ effects: [effect], onlyIf: effect['only-if'] }, game.point)}
        </p>
        <Trouble text={action.error} />
        <Button kind="primary" onClick={() => action.run(done)}>
          {start ? 'Change it' : 'Add it to the sheet'}
        </Button>
      </div>
    </>
  );
}
