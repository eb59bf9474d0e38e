import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { capitalised } from '../../common/words.ts';
import { aboutOf, listedAs, openedUp } from '../../game/effects/catalogue.ts';
import { MOST_HOUSE_EFFECTS } from '../../game/effects/house-schema.ts';
import { type HouseEffect, type SheetEntry, usesAtStart } from '../../game/effects/index.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import type { Sheet } from '../../game/sheet.ts';
import { remarksOn } from '../../rules/index.ts';
import type { FormSheet } from '../duelists/draft.ts';
import { Numbers } from '../duelists/form.tsx';
import { listFor } from '../duelists/roster.ts';
import { Button, SomeOf, TextField } from '../ui/controls.tsx';
import { Opens } from '../ui/dialog.tsx';
import { Lines } from '../ui/page.tsx';
import { Stepper } from '../ui/stepper.tsx';
import { Builder } from './builder.tsx';
import {
  broughtOn,
  entryOf,
  leadOf,
  replacedBy,
  replacing,
  trainingOn,
  withoutUsesOf,
  withTraining,
} from './listing.ts';
import { Search } from './search.tsx';

interface EditorProps {
  readonly rules: RuleSet;
  /** The optional rules in force, where the sheet is shown for one duel. */
  readonly options?: readonly string[];
  readonly sheet: Sheet;
  /** Whose it is, for a screen reader on a page that has two. */
  readonly of?: string;
  onChange(changes: FormSheet): void;
}

/** All that a sheet lists, with what each does in a duel or why it does not, and ways to change the list. */
export function EffectsEditor(props: EditorProps): JSX.Element {
  const { rules, sheet } = props;
  return rules.brings ? (
    <Lines class="muted small" lines={remarksOn(sheet, rules.id)} />
  ) : (
    <CatalogueEditor {...props} />
  );
}

function CatalogueEditor(props: EditorProps): JSX.Element {
  const { rules, options, sheet, of, onChange } = props;
  const brought = broughtOn(rules, sheet, options);
  const training = trainingOn(rules, sheet);
  const isTaught = (each: SheetEntry, school: string): boolean =>
    each.name === school || (each.kind === 'technique' && entryOf(rules, each)?.name === school);
  const others = brought.filter((each) => !training.some(({ name }) => isTaught(each, name)));
  const effects = sheet.effects ?? [];
  // Ranks that come back to what they were are written as they were.
  const first = useMemo(() => sheet, [of]);
  const retrain = (next: typeof training): void => {
    const isAsFirst = withTraining(next).school === withTraining(trainingOn(rules, first)).school;
    onChange(isAsFirst ? { school: first.school } : withTraining(next));
  };
  return (
    <div class="effects">
      <ul class="list">
        {training.map(({ name, rank }, at) => (
          <li key={name}>
            <div>
              <b>{name}</b>
              {brought
                .filter((each) => isTaught(each, name))
                .map((each) => (
                  <Line key={each.name} {...props} brought={each} />
                ))}
              {rank !== undefined && (
                <Stepper
                  label="Rank"
                  of={name}
                  min={0}
                  max={10}
                  value={rank}
                  onChange={(next) => retrain(training.with(at, { name, label: name, rank: next }))}
                />
              )}
            </div>
            <Remove name={name} onClick={() => onChange(withTraining(training.toSpliced(at, 1)))} />
          </li>
        ))}
        {others.map((each) => (
          <Listed key={each.label} {...props} brought={each} />
        ))}
      </ul>
      <div class="buttons">
        <Opens
          label={`Add a school${rules.catalogue.some(({ kind }) => kind === 'kata') ? ', advantage or kata' : ' or advantage'}`}
          title={of ? `For ${of}` : 'Add to the sheet'}
        >
          {(close) => <Search {...{ rules, sheet }} onPick={(changes) => [onChange(changes), close()]} />}
        </Opens>
        {effects.length < MOST_HOUSE_EFFECTS && (
          <Opens label="Make a house effect">
            {(close) => (
              <NewHouseEffect
                {...props}
                onDone={(more) => [onChange({ effects: [...effects, ...more] }), close()]}
              />
            )}
          </Opens>
        )}
      </div>
      <SideRanks {...props} />
    </div>
  );
}

function Remove({ name, onClick }: { name: string; onClick(): void }): JSX.Element {
  return (
    <Button kind="quiet" label={`Remove ${name}`} onClick={onClick}>
      Remove
    </Button>
  );
}

/** One that waits for the table's word is asked about where a duel is set up, and is no fault here. */
function Line({ rules, sheet, brought, onChange }: EditorProps & { brought: SheetEntry }): JSX.Element {
  const entry = entryOf(rules, brought);
  const opened = [...(sheet.effects ?? []), ...(entry?.fromMemory ? openedUp(entry) : [])];
  const { name, about, fault, effects, onlyIf } = brought;
  const limited = effects.find(({ uses, perDuel }) => uses && !perDuel);
  return (
    <>
      <p class="small">
        {entry && (entry.kind === 'technique' || entry.title) && leadOf(entry)}
        {effects.length || !fault || onlyIf || brought.kind === 'house' ? `${about} ` : ''}
        {fault && !(onlyIf && !effects.length) && (
          <b>{effects.length ? `In part: ${fault}.` : `Not applied: ${fault}.`}</b>
        )}
      </p>
      {entry?.fromMemory && entry.effects.length > 0 && opened.length <= MOST_HOUSE_EFFECTS && (
        <Button
          kind="quiet"
          label={`Open ${name} as a house effect`}
          onClick={() => onChange({ effects: opened })}
        >
          Open as a house effect, to change it
        </Button>
      )}
      {limited && (
        <Stepper
          label="Uses left"
          of={name}
          min={0}
          max={limited.uses ?? 0}
          value={usesAtStart(sheet, effects)[name]}
          onChange={(left) =>
            onChange({ 'uses-left': { ...Object(withoutUsesOf(sheet, name)['uses-left']), [name]: left } })
          }
        />
      )}
    </>
  );
}

function Listed(props: EditorProps & { brought: SheetEntry }): JSX.Element {
  const { rules, sheet, brought, onChange } = props;
  const { name, label, kind } = brought;
  const { entry, level } = listedAs(rules.catalogue, label);
  const effects = sheet.effects ?? [];
  const own = effects.flatMap((effect, index) => (kind === 'house' && effect.name === name ? index : []));
  const replaced = own.length ? replacedBy(rules, sheet, name) : [];
  // An entry may have been opened under several names, and any that stayed would count twice.
  const copies = [name, ...replaced.flatMap(openedUp).map((each) => each.name)];
  const left = effects.filter((each) => !copies.includes(each.name));
  const without = (): FormSheet =>
    own.length
      ? { effects: left.length ? left : null, ...withoutUsesOf(sheet, ...copies) }
      : replacing(rules, sheet, name);
  return (
    <li class={own.length > 1 ? 'in-parts' : undefined}>
      <div>
        <b>{name}</b>{' '}
        {kind !== 'unknown' && kind !== 'mastery' && (
          <span class="muted small">{kind === 'house' ? 'house effect' : kind}</span>
        )}
        <Line {...props} />
        {replaced.length > 0 && <p class="muted small">It replaces the built-in one, until you remove it.</p>}
        {kind !== 'house' && entry?.levels && (
          <Stepper
            label="Rank"
            of={name}
            min={1}
            max={entry.levels}
            value={level}
            onChange={(next) => onChange(replacing(rules, sheet, name, `${name} ${next}`))}
          />
        )}
      </div>
      {own.map((index, part) => (
        <Opens
          key={index}
          kind="quiet"
          label={own.length > 1 ? `Change part ${part + 1}` : 'Change'}
          title={name}
        >
          {(close) => (
            <Builder
              {...{ rules, sheet, index }}
              onDone={(effect) => [
                onChange({ effects: effects.with(index, effect), ...withoutUsesOf(sheet, name) }),
                close(),
              ]}
            />
          )}
        </Opens>
      ))}
      {kind !== 'mastery' && <Remove name={name} onClick={() => onChange(without())} />}
    </li>
  );
}

/** A house effect on any other sheet of the roster can be copied. */
function NewHouseEffect({
  rules,
  sheet,
  onDone,
}: EditorProps & { onDone(effects: HouseEffect[]): void }): JSX.Element {
  const copies = new Map(
    listFor(rules).flatMap(({ sheet: { effects = [] } }) =>
      effects
        .filter(({ name }) => !sheet.effects?.some((each) => each.name === name))
        .map(({ name }) => effects.filter((each) => each.name === name))
        .map((own) => [JSON.stringify(own), own] as const),
    ),
  );
  return (
    <>
      {copies.size > 0 && (
        <details>
          <summary>Or reuse one from another sheet</summary>
          <ul class="list">
            {[...copies].map(([key, effects]) => (
              <li key={key}>
                <div>
                  <b>{effects[0]?.name}</b>
                  <p class="small">
                    {aboutOf({ effects, onlyIf: effects[0]?.['only-if'] }, rules.game.point)}
                  </p>
                </div>
                <Button label={`Reuse ${effects[0]?.name}`} onClick={() => onDone(effects)}>
                  Reuse
                </Button>
              </li>
            ))}
          </ul>
        </details>
      )}
      <Builder
        {...{ rules, sheet }}
        index={sheet.effects?.length ?? 0}
        onDone={(effect) => onDone([effect])}
      />
    </>
  );
}

const STANDING = String.raw`\s*(10([.,]0)?|\d([.,]\d?)?)?\s*`;

function Standing({
  label,
  sheet,
  of,
  onChange,
}: Omit<EditorProps, 'rules'> & { label: string }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const key = label.toLowerCase();
  const value = Reflect.get(sheet, key);
  const numberIn = (text: string): number | undefined =>
    text.trim() ? Number(text.replace(',', '.')) : undefined;
  const fits = (text: string): boolean => new RegExp(`^(?:${STANDING})$`).test(text);
  return (
    <TextField
      label={of ? `${label} of ${of}` : label}
      hint="From 0 to 10, such as 6.5"
      pattern={STANDING}
      value={typed !== undefined && (!fits(typed) || numberIn(typed) === value) ? typed : `${value ?? ''}`}
      onChange={(text) => {
        setTyped(text);
        if (fits(text)) onChange({ [key]: numberIn(text) ?? null });
      }}
    />
  );
}

function SideRanks({ rules: { game }, sheet, of, onChange }: EditorProps): JSX.Element | null {
  if (!game.sideRanks) return null;
  if (!game.ranks.honor)
    return (
      <details>
        <summary>Sword knacks</summary>
        <Numbers of={of} draft={{ ...sheet }} stats={game.sideRanks} onChange={onChange} />
      </details>
    );
  return (
    <>
      <Standing label="Honor" {...{ of, sheet, onChange }} />
      <details>
        <summary>Other ranks that an effect may need</summary>
        <Standing label="Glory" {...{ of, sheet, onChange }} />
        <Numbers of={of} draft={{ ...sheet }} stats={game.sideRanks} onChange={onChange} />
        <SomeOf
          label="School skills, if they are not the school's usual ones"
          items={game.stats
            .filter(({ kind }) => kind === 'skill')
            .map(({ key }) => ({ value: key, label: capitalised(key) }))}
          value={Reflect.get(sheet, 'school-skills') ?? []}
          onChange={(skills) => onChange({ 'school-skills': skills.length ? skills : null })}
        />
      </details>
    </>
  );
}
