import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { other, SEATS, type Seat } from '../../kernel/seat.ts';
import { statOf } from '../../kernel/sheet.ts';
import { HIGHEST_TN, type Ruling, runningStats } from '../../referee/ruling.ts';
import { rulesNamed } from '../../rules/index.ts';
import { capitalised } from '../../words.ts';
import type { Sight } from '../table/table.ts';
import { Button, Select, Stepper, TextField } from '../ui/controls.tsx';
import { useAction } from '../ui/hooks.ts';
import { Trouble } from '../ui/page.tsx';

const KINDS: readonly { value: Ruling['kind']; label: string }[] = [
  { value: 'pool', label: 'Change the dice of a coming roll' },
  { value: 'tn', label: 'Change the TN of a coming roll' },
  { value: 'stat', label: 'Change wounds or points' },
  { value: 'reveal', label: 'Reveal a fact' },
  { value: 'end', label: 'End the duel' },
];

export function RulingForm({
  sight: { view, prompt },
  onRule,
}: {
  sight: Sight;
  onRule(ruling: Ruling): Promise<void>;
}): JSX.Element {
  const rules = rulesNamed(view.rules);
  const action = useAction();
  const [kind, setKind] = useState<Ruling['kind']>('pool');
  const [who, setWho] = useState<Seat | 'nobody'>(prompt?.actor === 'b' ? 'b' : 'a');
  const [picked, setPicked] = useState(prompt?.topic);
  const [text, setText] = useState('');
  const [typed, setTyped] = useState<number | null>(null);

  const seat = who === 'nobody' ? 'a' : who;
  const rolls = rules.rolls
    .filter(({ hasTn }) => hasTn || kind === 'pool')
    .map(({ id }) => ({ value: id, label: capitalised(id) }));
  const stats = runningStats(rules).map((stat) => ({ ...stat, value: stat.key }));
  const subjects = {
    pool: rolls,
    tn: rolls,
    stat: stats,
    reveal: rules.facts.map(({ id, label }) => ({ value: id, label })),
    end: [],
  }[kind];
  const subject =
    [picked, 'strike', subjects[0]?.value].find((id) => subjects.some(({ value }) => value === id)) ?? '';
  const stat = stats.find(({ key }) => key === subject);
  const { inside, wounds } = view.duelists[seat];
  const number =
    typed ?? (kind === 'tn' ? 20 : inside ? statOf(inside.sheet, subject) : (wounds[subject] ?? 0));
  const rulings: Record<Ruling['kind'], Ruling> = {
    pool: { kind: 'pool', seat, roll: subject, pool: text },
    tn: { kind: 'tn', seat, roll: subject, tn: number },
    stat: { kind: 'stat', seat, key: subject, value: number },
    reveal: { kind: 'reveal', seat, fact: subject },
    end: { kind: 'end', winner: who === 'nobody' ? null : who, reason: text },
  };
  const seats = [
    ...SEATS.map((value) => ({ value, label: view.duelists[value].name })),
    ...(kind === 'end' ? [{ value: 'nobody' as const, label: 'Nobody: a draw' }] : []),
  ];
  const afresh =
    <Value,>(set: (value: Value) => void) =>
    (value: Value): void => {
      set(value);
      setTyped(null);
    };
  return (
    <>
      <Select<Ruling['kind']> label="Ruling" value={kind} items={KINDS} onChange={afresh(setKind)} />
      <Select<Seat | 'nobody'>
        label={{ end: 'Who wins', reveal: 'Who learns it' }[kind as string] ?? 'For whom'}
        value={kind === 'end' ? who : seat}
        items={seats}
        onChange={afresh(setWho)}
      />
      {kind !== 'end' && (
        <Select
          label={
            kind === 'reveal'
              ? `Which fact about ${view.duelists[other(seat)].name}`
              : kind === 'stat'
                ? 'Which'
                : 'Their next'
          }
          value={subject}
          items={subjects}
          onChange={afresh(setPicked)}
        />
      )}
      {kind === 'pool' && (
        <TextField
          label="Dice: 7k4 replaces the pool, and +1k0 or -5 adds to it"
          value={text}
          onChange={setText}
        />
      )}
      {kind === 'end' && <TextField label="Why" value={text} onChange={setText} />}
      {kind === 'tn' && (
        <Stepper
          label="TN, before Raises"
          min={0}
          max={HIGHEST_TN}
          step={5}
          value={number}
          onChange={setTyped}
        />
      )}
      {kind === 'stat' && stat && (
        <Stepper
          label={`${stat.label} now`}
          min={stat.min}
          max={stat.max}
          value={number}
          onChange={setTyped}
        />
      )}
      <Trouble text={action.error} />
      <p class="muted">The record will show it.</p>
      <Button kind="primary" onClick={() => action.run(() => onRule(rulings[kind]))}>
        So rule
      </Button>
    </>
  );
}
