import type { JSX } from 'preact';
import { count } from '../../common/words.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import { ImportDuelists } from '../duelists/import.tsx';
import { listFor } from '../duelists/roster.ts';
import { notify } from '../notices.ts';
import { Button, Select, TextField, Tick } from '../ui/controls.tsx';

/** An entrant on the form: one of the listed duelists, or without an `id` a player who will bring one. */
export interface EntrantRow {
  readonly id?: string;
  readonly name?: string;
  readonly player: boolean;
}

interface Props {
  readonly rules: RuleSet;
  readonly isHosted: boolean;
  readonly lines: readonly EntrantRow[];
  onChange(lines: readonly EntrantRow[]): void;
}

export function Field({ rules, isHosted, lines, onChange }: Props): JSX.Element {
  const listed = listFor(rules).filter(({ sheet }) => !sheet.dead);
  const left = listed.filter(({ id }) => !lines.some((line) => line.id === id));
  const own = left.filter(({ about }) => !about);
  const add = (ids: readonly string[]): void =>
    onChange([
      ...lines,
      ...ids.filter((id) => !lines.some((line) => line.id === id)).map((id) => ({ id, player: false })),
    ]);
  const imported = (ids: string[]): void => {
    const fitting = ids.filter((id) => listFor(rules).some((each) => each.id === id));
    if (fitting.length < ids.length)
      notify(`Only sheets for ${rules.game.name} were entered. The others are in your roster.`);
    add(fitting);
  };
  return (
    <fieldset>
      <legend>{count(lines.length, 'entrant')}</legend>
      <ol class="list entrants">
        {lines.map((line, at) => {
          const name = listed.find(({ id }) => id === line.id)?.sheet.name;
          const set = (change: Partial<EntrantRow>): void => onChange(lines.with(at, { ...line, ...change }));
          return (
            <li key={line.id ?? at}>
              <div>
                {name ? (
                  <>
                    {at + 1}. {name}
                    <Tick label="A player's" value={line.player} onChange={(player) => set({ player })} />
                  </>
                ) : (
                  <TextField
                    label={`${at + 1}. A player who brings a sheet`}
                    hint="Their name, for now"
                    longest={80}
                    value={line.name ?? ''}
                    onChange={(typed) => set({ name: typed })}
                  />
                )}
              </div>
              <Button
                kind="quiet"
                label={`Move entrant ${at + 1} up`}
                disabled={!at}
                onClick={() => onChange(lines.toSpliced(at, 1).toSpliced(at - 1, 0, line))}
              >
                Up
              </Button>
              <Button
                kind="quiet"
                label={`Remove entrant ${at + 1}`}
                onClick={() => onChange(lines.toSpliced(at, 1))}
              >
                Remove
              </Button>
            </li>
          );
        })}
      </ol>
      <Select
        key={lines.length}
        label="Add an entrant"
        value=""
        items={[
          { value: '', label: 'Choose…' },
          ...left.map(({ id, sheet }) => ({ value: id, label: sheet.name })),
        ]}
        onChange={(id) => id && add([id])}
      />
      <div class="buttons">
        {isHosted && (
          <Button onClick={() => onChange([...lines, { player: true }])}>
            Add a player who brings a sheet
          </Button>
        )}
        <ImportDuelists onAdded={imported} />
        {left.length > 0 && (
          <Button onClick={() => add((own.length ? own : left).map(({ id }) => id))}>
            {own.length ? 'Add my whole roster' : 'Add the ready-made duelists'}
          </Button>
        )}
        {lines.length > 0 && <Button onClick={() => onChange([])}>Remove all</Button>}
      </div>
    </fieldset>
  );
}
