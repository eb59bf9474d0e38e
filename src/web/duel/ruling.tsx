import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { sum } from '../../common/lists.ts';
import { capitalised } from '../../common/words.ts';
import { faceInWords, facesOfKind, shortFace } from '../../dice/symbols.ts';
import { isRerolled } from '../../dice/throw.ts';
import type { Rolled } from '../../game/event.ts';
import { runningStats } from '../../game/rule-set.ts';
import { other, SEATS, type Seat } from '../../game/seat.ts';
import { statOf } from '../../game/sheet.ts';
import { howToRuleOnDice, rollsToRule } from '../../referee/rulings/corrections.ts';
import { rulingsOpen } from '../../referee/rulings/on-offer.ts';
import {
  HIGHEST_TN,
  ON_ROLLS,
  type Overruling,
  type Ruling,
  toInflict,
} from '../../referee/rulings/ruling.ts';
import { rulesNamed } from '../../rules/index.ts';
import { symbolDiceIn } from '../../text/transcript.ts';
import type { DuelSnapshot } from '../clients/duel-client.ts';
import { Button, Select, TextField } from '../ui/controls.tsx';
import { useAction } from '../ui/hooks.ts';
import { Trouble } from '../ui/page.tsx';
import { Stepper } from '../ui/stepper.tsx';

interface FormProps {
  readonly snapshot: DuelSnapshot;
  onRule(ruling: Ruling): Promise<void>;
}

/** What a ruling is known to be about, where it has started from the thing. */
interface About {
  readonly kinds?: readonly Overruling[];
  readonly seat?: Seat;
  /** The place of a roll in the story. */
  readonly number?: number;
  /** The TN that was tapped. */
  readonly tn?: number;
}

type SeatProps = FormProps & About & { readonly seat: Seat };

export function RulingForm(props: FormProps & About): JSX.Element {
  const { view } = props.snapshot;
  // What is suggested comes from the moment of opening, so that another's move changes nothing in the form.
  const [{ prompt, story }] = useState(props.snapshot);
  const lastToRoll = story.findLast(({ roll, undone }) => roll && !undone)?.seat;
  const open = rulingsOpen(view, story);
  const items = props.kinds?.flatMap((each) => open.find(({ value }) => value === each) ?? []) ?? open;
  const [kind, setKind] = useState<Overruling>(props.kinds?.[0] ?? (view.result ? 'dice' : 'pool'));
  const [picked, setPicked] = useState(props.seat);
  const afflicted =
    kind === 'inflict' ? SEATS.find((each) => toInflict(view.duelists[each].inside).length) : undefined;
  const seat = picked ?? afflicted ?? ((kind === 'dice' ? lastToRoll : prompt?.actor) === 'b' ? 'b' : 'a');
  const onRoll = ON_ROLLS.find((each) => each === kind);
  const forSeat = { ...props, seat };
  return (
    <>
      {items.length > 1 && (
        <Select<Overruling> label="Ruling" value={kind} items={items} onChange={setKind} />
      )}
      {kind !== 'end' && !props.seat && (
        <Select<Seat>
          label={kind === 'reveal' ? 'Who learns it' : 'For whom'}
          value={seat}
          items={SEATS.map((value) => ({ value, label: view.duelists[value].name }))}
          onChange={setPicked}
        />
      )}
      {onRoll && <OnRoll key={onRoll} kind={onRoll} {...forSeat} />}
      {kind === 'stat' && <OnStat key={seat} {...forSeat} />}
      {kind === 'inflict' && <OnDisadvantage key={seat} {...forSeat} />}
      {kind === 'reveal' && <OnFact {...forSeat} />}
      {kind === 'end' && <OnEnd {...props} />}
    </>
  );
}

function SoRule({ ruling, onRule }: Pick<FormProps, 'onRule'> & { ruling: Ruling }): JSX.Element {
  const action = useAction();
  return (
    <>
      <Trouble text={action.error} />
      <p class="muted">The story will show it.</p>
      <Button kind="primary" onClick={() => action.run(() => onRule(ruling))}>
        So rule
      </Button>
    </>
  );
}

function OnRoll({
  kind,
  snapshot,
  seat,
  number: tapped,
  tn: shown,
  onRule,
}: SeatProps & { kind: (typeof ON_ROLLS)[number] }): JSX.Element {
  const now = rollsToRule(snapshot, kind, seat, snapshot.prompt?.topic);
  const [looks, setLooks] = useState(0);
  const rolls = useMemo(() => now, [seat, looks]);
  const [picked, setPicked] = useState('');
  const [pool, setPool] = useState('');
  const [tn, setTn] = useState(shown);
  const chosen =
    rolls.find(({ label, number }) => (tapped ? number === tapped : label === picked)) ?? rolls[0];
  if (!chosen)
    return (
      <p>
        {snapshot.view.duelists[seat].name} has made no roll that this screen can see.
        {snapshot.isPassed && ' A secret one can be corrected while they hold the device.'}
      </p>
    );
  const { label, roll, made, rolled, number } = chosen;
  const { game } = rulesNamed(snapshot.view.rules);
  const Correction = game.hasSymbolDice ? OnFaces : OnDice;
  if (!now.some((each) => each.roll === roll && each.made === made && each.number === number))
    return (
      <Trouble
        text={`The duel has moved on, and a ruling can no longer reach this: ${label}.`}
        onRetry={() => setLooks(looks + 1)}
      />
    );
  return (
    <>
      {!tapped && (
        <Select
          label="Which roll"
          value={label}
          items={rolls.map((each) => ({ ...each, value: each.label }))}
          onChange={setPicked}
        />
      )}
      {made && (
        <p class="muted">
          The duel goes back to that roll. Dice thrown since count again where they fit, up to the next
          choice, which is asked again. Any ruling made since is taken back.
        </p>
      )}
      {kind === 'pool' && (
        <>
          <TextField label={`Dice: ${howToRuleOnDice(game)}`} value={pool} onChange={setPool} />
          <SoRule ruling={{ kind, seat, roll, made, pool }} onRule={onRule} />
        </>
      )}
      {kind === 'tn' && (
        <>
          <Stepper
            label={game.hasSymbolDice ? 'TN' : 'TN, before Raises'}
            min={0}
            max={HIGHEST_TN}
            step={game.hasSymbolDice ? 1 : 5}
            value={tn}
            onChange={setTn}
          />
          <SoRule ruling={{ kind, seat, roll, made, tn: tn ?? Number.NaN }} onRule={onRule} />
        </>
      )}
      {kind === 'dice' && rolled && <Correction key={seat + label} {...{ seat, roll, rolled, onRule }} />}
    </>
  );
}

function OnFaces({ seat, roll, rolled, onRule }: Parameters<typeof OnDice>[0]): JSX.Element {
  const [dice, setDice] = useState(symbolDiceIn(rolled));
  return (
    <>
      {dice.map((die, at) => (
        <Select
          key={at}
          label={`${capitalised(die.kind)} die ${die.kind === 'ring' ? at + 1 : at + 1 - (rolled.rings ?? 0)}`}
          value={shortFace(die)}
          items={facesOfKind(die.kind).map((each) => ({
            value: shortFace(each),
            label: capitalised(faceInWords(each)),
          }))}
          onChange={(marks) =>
            setDice(dice.with(at, facesOfKind(die.kind).find((each) => shortFace(each) === marks) ?? die))
          }
        />
      ))}
      <SoRule ruling={{ kind: 'dice', seat, roll, dice: dice.map(shortFace).join(' ') }} onRule={onRule} />
    </>
  );
}

function OnDice({
  seat,
  roll,
  rolled,
  onRule,
}: Omit<SeatProps, 'snapshot'> & { roll: string; rolled: Rolled }): JSX.Element {
  const isTotal = !rolled.dice.length;
  const [values, setValues] = useState(
    isTotal
      ? [rolled.total]
      : rolled.dice.map(({ faces }) => sum(isRerolled(faces) ? faces.slice(1) : faces)),
  );
  return (
    <>
      <div class="steppers">
        {values.map((value, at) => (
          <Stepper
            key={at}
            label={isTotal ? 'Total' : `Die ${at + 1}`}
            min={isTotal ? 0 : 1}
            max={HIGHEST_TN}
            value={value}
            onChange={(next) => setValues(values.with(at, next))}
          />
        ))}
      </div>
      <SoRule
        ruling={{ kind: 'dice', seat, roll, dice: `${isTotal ? '=' : ''}${values.join(' ')}` }}
        onRule={onRule}
      />
    </>
  );
}

function OnStat({ snapshot: { view }, seat, onRule }: SeatProps): JSX.Element | null {
  const stats = runningStats(rulesNamed(view.rules)).toSorted(
    (x, y) => Number(x.kind === 'points') - Number(y.kind === 'points'),
  );
  const [picked, setPicked] = useState('');
  const [typed, setTyped] = useState<Record<string, number>>({});
  const stat = stats.find(({ key }) => key === picked) ?? stats[0];
  if (!stat) return null;
  const { key, label, min, max } = stat;
  const { inside, wounds } = view.duelists[seat];
  const value = typed[key] ?? (inside ? statOf(inside.sheet, key) : wounds[key]);
  return (
    <>
      <Select
        label="Which"
        value={key}
        items={stats.map((each) => ({ ...each, value: each.key }))}
        onChange={setPicked}
      />
      <Stepper
        key={key}
        label={`${label} now`}
        {...{ min, max, value }}
        onChange={(next) => setTyped({ [key]: next })}
      />
      {!inside && !(key in wounds) && (
        <p class="muted">How many they have is a secret. Give the number that they should have.</p>
      )}
      <SoRule ruling={{ kind: 'stat', seat, key, value: value ?? Number.NaN }} onRule={onRule} />
    </>
  );
}

function OnDisadvantage({ snapshot, seat, onRule }: SeatProps): JSX.Element {
  const { name, inside } = snapshot.view.duelists[seat];
  const effects = toInflict(inside);
  const [picked, setPicked] = useState({ effect: '', roll: '' });
  const effect = effects.find((each) => each.name === picked.effect) ?? effects[0];
  if (!effect) return <p>{name} has nothing left to inflict.</p>;
  const rolls = rollsToRule(snapshot, effect.again ? 'dice' : 'pool', seat, snapshot.prompt?.topic);
  const chosen = rolls.find(({ label }) => label === picked.roll) ?? rolls[0];
  return (
    <>
      <Select
        label="Which"
        value={effect.name}
        items={effects.map((each) => ({ value: each.name, label: each.name }))}
        onChange={(value) => setPicked({ ...picked, effect: value })}
      />
      {chosen ? (
        <>
          <Select
            label={effect.again ? 'Which roll is rolled again' : 'Which roll'}
            value={chosen.label}
            items={rolls.map((each) => ({ ...each, value: each.label }))}
            onChange={(roll) => setPicked({ ...picked, roll })}
          />
          <SoRule
            ruling={{ kind: 'inflict', seat, effect: effect.name, roll: chosen.roll, made: chosen.made }}
            onRule={onRule}
          />
        </>
      ) : (
        <p>{name} has made no roll that this screen can see.</p>
      )}
    </>
  );
}

function OnFact({ snapshot: { view }, seat, onRule }: SeatProps): JSX.Element {
  const learned = view.duelists[seat].inside?.learned ?? {};
  const facts = rulesNamed(view.rules).facts.flatMap(({ id, label, changes }) =>
    id in learned && !changes ? [] : { value: id, label },
  );
  const [picked, setFact] = useState('');
  const fact = (facts.find(({ value }) => value === picked) ?? facts[0])?.value;
  if (!fact) return <p>{view.duelists[seat].name} knows all that can be learned.</p>;
  return (
    <>
      <Select
        label={`Which fact about ${view.duelists[other(seat)].name}`}
        value={fact}
        items={facts}
        onChange={setFact}
      />
      <SoRule ruling={{ kind: 'reveal', seat, fact }} onRule={onRule} />
    </>
  );
}

function OnEnd({ snapshot: { view }, onRule }: FormProps): JSX.Element {
  const [who, setWho] = useState<Seat | 'nobody'>('a');
  const [reason, setReason] = useState('');
  const seats = SEATS.map((value) => ({ value, label: view.duelists[value].name }));
  return (
    <>
      <Select<Seat | 'nobody'>
        label="Who wins"
        value={who}
        items={[...seats, { value: 'nobody', label: 'Nobody: a draw' }]}
        onChange={setWho}
      />
      <TextField label="Why" value={reason} onChange={setReason} />
      <SoRule ruling={{ kind: 'end', winner: who === 'nobody' ? null : who, reason }} onRule={onRule} />
    </>
  );
}
