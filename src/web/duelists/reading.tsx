import type { JSX } from 'preact';
import { toJSONSchema } from 'zod/mini';
import { capitalised } from '../../common/words.ts';
import { type Game, type Sheet, statOf, withStat } from '../../game/sheet.ts';
import { ruleSetsFor, rulesOf } from '../../referee/setup.ts';
import { remarksOn } from '../../rules/index.ts';
import type { SheetValue } from '../../sheets/index.ts';
import { labelOf } from '../../sheets/labels.ts';
import { rankWithSchool } from '../../sheets/schools.ts';
import type { ReadingSummary } from '../solver/worker.ts';
import { Select, SomeOf, TextField } from '../ui/controls.tsx';
import { Lines } from '../ui/page.tsx';
import { Stepper } from '../ui/stepper.tsx';
import { changed, type FormSheet, sheetFrom } from './draft.ts';
import { Unused } from './unused.tsx';

/** A reading, with what has been typed over it. */
export interface CorrectedReading extends ReadingSummary {
  readonly corrections?: FormSheet;
}

const LISTS = ['techniques', 'advantages', 'disadvantages'];

function typed({ decimals }: Game, corrections: FormSheet): FormSheet {
  const entries = Object.entries(corrections).map(([key, value]) => {
    if (typeof value !== 'string') return [key, value];
    if (!value.trim()) return [key, null];
    if (LISTS.includes(key))
      return [key, value.split(/[,\n](?![^(]*\))/).flatMap((each) => each.trim() || [])];
    return [
      key,
      decimals?.includes(key) && /^\s*\d+[.,]?\d*\s*$/.test(value) ? Number(value.replace(',', '.')) : value,
    ];
  });
  return Object.fromEntries(entries);
}

/** Throws if a correction cannot stand. */
export function corrected({ sheet, corrections }: CorrectedReading): Sheet {
  const { game } = rulesOf(sheet);
  return corrections ? sheetFrom(game, changed({ ...sheet }, typed(game, corrections))) : sheet;
}

export function asItStands(checked: CorrectedReading): Sheet {
  try {
    return corrected(checked);
  } catch {
    return checked.sheet;
  }
}

function remarks(checked: CorrectedReading): readonly string[] {
  try {
    const sheet = corrected(checked);
    // With no edition, what the latest would leave out still shows what the sheet lacks.
    const latest = remarksOn(sheet, ruleSetsFor(sheet).at(-1)?.id);
    return sheet.rules ? latest : latest.filter((line) => line.startsWith('Not applied'));
  } catch {
    return [];
  }
}

interface ReadingProps {
  readonly checked: CorrectedReading;
  onCorrect(corrections: FormSheet): void;
}

/** Each value beside the line that it came from, with the doubtful ones first. Any can be corrected. */
export function Reading({ checked, onCorrect }: ReadingProps): JSX.Element {
  const { sheet, values, notes, unused = [], agreement, corrections = {} } = checked;
  const { game } = rulesOf(sheet);
  const draft = { ...sheet, ...corrections };
  const held = { ...sheet, ...typed(game, corrections) };
  const sheetAfter = (key: string, value: unknown): object => {
    if (typeof value === 'number' && game.stats.some((stat) => stat.key === key))
      return withStat(game, draft, key, value);
    const rankWith = (school: unknown): number => rankWithSchool(statOf(sheet, 'rank'), school);
    // A Rank that has been set by hand stays.
    return key === 'school' && statOf(draft, 'rank') === rankWith(draft.school)
      ? { rank: rankWith(value) }
      : {};
  };
  const correct = (key: string, value: unknown): void => {
    // Points and figures that no line gave follow the ranks or the school that they come from.
    const follows = ([each, now]: [string, unknown]): boolean =>
      typeof now === 'number' &&
      now !== statOf(draft, each) &&
      values.some((own) => own.key === each && !own.source);
    const also = Object.fromEntries(Object.entries(sheetAfter(key, value)).filter(follows));
    onCorrect({ ...corrections, ...also, [key]: value });
  };
  const editions = ruleSetsFor({ ...sheet, rules: undefined }).map(({ id, name }) => ({
    value: id,
    label: name,
  }));
  const missing = [
    'school',
    ...LISTS,
    ...['emphases', 'kata', ...(game.decimals ?? []), ...(game.armors ? ['armor'] : [])],
    'katana',
  ]
    .filter((key) => key in game.written.shape && !values.some((each) => each.key === key))
    .map((key) => ({ key, label: labelOf(key), value: '' }));
  const [insight, rank] = [corrections.insight, statOf(held, 'rank')];
  const earned = typeof insight === 'number' ? rulesOf(sheet).experience.insight?.rankAt(insight) : undefined;
  const hasLines = values.some(({ source }) => source);
  const rows = (some: readonly SheetValue[]): JSX.Element | false =>
    some.length > 0 && (
      <ul class="reading">
        {some.map((each) => {
          const { key, value, source, doubt } = each;
          const isChanged = key in corrections && [Reflect.get(held, key)].flat().join(', ') !== value;
          return (
            <li key={key} data-key={key} class={doubt && !(key in corrections) ? 'doubtful' : undefined}>
              <Correctable {...{ game, draft, each }} onChange={(next) => correct(key, next)} />
              <p class="small">
                {isChanged && <b>You changed it from {value || 'none'}. </b>}
                {source ? (
                  <>
                    <span class="muted">Line {source.line}:</span> <q>{source.text}</q>
                  </>
                ) : (
                  hasLines && <span class="muted">No line gives it.</span>
                )}
              </p>
              {key === 'insight' && earned && earned !== rank && (
                <p class="small doubt">
                  <b>
                    That gives Rank {earned}. The duel goes by Rank {rank}, unless you change it too.
                  </b>
                </p>
              )}
              {doubt && (
                <p class="small doubt">
                  {' '}
                  {key in corrections ? `Before your change: ${doubt}` : <b>Check this. {doubt}</b>}
                </p>
              )}
            </li>
          );
        })}
      </ul>
    );
  return (
    <div class="sheet">
      {agreement && !Object.keys(corrections).length && <p class="agreement">✓ {agreement}</p>}
      {rows(values.filter(({ doubt }) => doubt))}
      {unused.length > 0 && <Unused finds={unused} read={sheet} sheet={held} onChange={correct} />}
      {unused.length > 0 && <h3>Read</h3>}
      {rows(values.filter(({ doubt }) => !doubt))}
      {missing.length > 0 && (
        <details open={missing.some(({ key }) => key in corrections)}>
          <summary>Add what was missed</summary>
          {missing.map((each) => (
            <Correctable
              key={each.key}
              {...{ game, draft, each }}
              onChange={(value) => correct(each.key, value)}
            />
          ))}
        </details>
      )}
      {editions.length > 1 && (
        <Select
          label="Edition"
          value={`${draft.rules ?? ''}`}
          items={[{ value: '', label: 'Whichever the duel is under' }, ...editions]}
          onChange={(rules) => correct('rules', rules)}
        />
      )}
      <Lines class="small" lines={[...notes, ...remarks(checked)]} />
    </div>
  );
}

interface CorrectableProps {
  readonly game: Game;
  readonly draft: Sheet;
  readonly each: SheetValue;
  onChange(value: unknown): void;
}

function Correctable({ game, draft, each: { key, label }, onChange }: CorrectableProps): JSX.Element {
  const value = Reflect.get(draft, key) ?? '';
  if (key === 'emphases') {
    const items = (game.emphases ?? []).map((each) => ({ value: each, label: capitalised(each) }));
    return <SomeOf {...{ label, items, onChange }} value={value || []} />;
  }
  if (key === 'armor' && typeof value === 'string') {
    const items = ['', ...(game.armors ?? [])].map((each) => ({
      value: each,
      label: capitalised(each || 'none'),
    }));
    return <Select {...{ label, items, value, onChange }} />;
  }
  if (typeof value !== 'number' || game.decimals?.includes(key))
    return (
      <TextField
        {...{ label, onChange }}
        rows={LISTS.includes(key) ? 3 : undefined}
        value={[value].flat().join(', ')}
      />
    );
  const schema = toJSONSchema(Reflect.get(game.written.shape, key), { io: 'input' });
  // Armour may be a number or a name.
  const { minimum: min = 0, maximum: max = 0 } = schema.anyOf?.[0] ?? schema;
  return <Stepper {...{ label, min, max, value, onChange }} />;
}
