import type { JSX } from 'preact';
import { assessedFacts, graveWounds, learnableRanks, type Orders } from '../../analysis/computer/orders.ts';
import { range } from '../../common/lists.ts';
import { count } from '../../common/words.ts';
import type { RuleSet } from '../../game/rule-set.ts';
import { useRemembered } from '../storage/remembered.ts';
import { Button, type MenuOption, Select, SomeOf, Tick } from '../ui/controls.tsx';
import { useAction } from '../ui/hooks.ts';
import { Trouble } from '../ui/page.tsx';
import { Stepper } from '../ui/stepper.tsx';
import { FocusOrder } from './focus-order.tsx';

interface OrdersProps {
  readonly rules: RuleSet;
  readonly orders: Orders | null;
  readonly hasRealDice: boolean;
  /** Where a half-filled form is remembered. */
  readonly place: string;
  onSave(orders: Orders | null): Promise<void>;
}

/** One order that may be left unsaid. */
function Order<Value>({
  label,
  unsaid = 'No order',
  value,
  items,
  onChange,
}: {
  label: string;
  unsaid?: string;
  value: Value | undefined;
  items: readonly MenuOption<Value>[];
  onChange(value: Value | undefined): void;
}): JSX.Element {
  const choices = [
    { value: '', label: unsaid },
    ...items.map((item) => ({ value: `${item.value}`, label: item.label })),
  ];
  return (
    <Select
      label={label}
      value={`${value ?? ''}`}
      items={choices}
      onChange={(picked) => onChange(items.find((item) => `${item.value}` === picked)?.value)}
    />
  );
}

function items<Value>(...pairs: (readonly [Value, string])[]): MenuOption<Value>[] {
  return pairs.map(([value, label]) => ({ value, label }));
}

function withPick(
  { ...picks }: Orders['picks'] = {},
  topic: string,
  id: string | undefined,
): Orders['picks'] {
  if (id) picks[topic] = id;
  else delete picks[topic];
  return Object.keys(picks).length ? picks : undefined;
}

/** A half-filled form, with the orders that stood when it was last touched. */
type Draft = Orders & { readonly over?: Orders | null };

/** An order that has been given since takes the place of the draft's. */
function upToDate({ over, ...draft }: Draft, saved: Orders | null): Orders {
  const since = Object.keys({ ...over, ...saved })
    .map((key) => [key, Reflect.get(saved ?? {}, key)])
    .filter(([key, order]) => JSON.stringify(order) !== JSON.stringify(Reflect.get(over ?? {}, key)));
  const orders = { ...draft, ...Object.fromEntries(since) };
  return { ...orders, otherwise: orders.otherwise ?? draft.otherwise };
}

export function OrdersForm({ rules, orders: saved, hasRealDice, place, onSave }: OrdersProps): JSX.Element {
  const [typed, setOrders] = useRemembered<Draft | null>(`orders.${place}`, null);
  const orders: Orders = typed
    ? upToDate(typed, saved)
    : (saved ?? { otherwise: 'advice', ...(hasRealDice && { rollForMe: true }) });
  const action = useAction();
  const save = (next: Orders | null): Promise<void> =>
    action.run(() => onSave(next).then(() => setOrders(null)));
  const field = <Key extends keyof Orders>(
    key: Key,
  ): { value: Orders[Key]; onChange(value: Orders[Key]): void } => ({
    value: orders[key],
    onChange: (value) => setOrders({ ...orders, [key]: value, over: saved }),
  });
  const { focus, concedeIf = [], yieldAtWounds } = orders;
  const ranks = learnableRanks(rules);
  const concedeAt = (fact: string, atLeast: number | undefined): void => {
    const conditions = [
      ...concedeIf.filter((each) => each.fact !== fact),
      ...(atLeast === undefined ? [] : [{ fact, atLeast }]),
    ];
    field('concedeIf').onChange(conditions.length ? conditions : undefined);
  };
  const wounds = graveWounds(rules);
  const isJudged = !rules.undecided;
  const { stances = [], badlyHurt } = rules.inTheFight ?? {};
  return (
    <>
      <p class="muted">
        The server plays these as your turns come. Nobody else sees them, and you can change them until they
        are used.
      </p>
      <Select
        label="Wherever I give no order"
        {...field('otherwise')}
        items={items<Orders['otherwise']>(
          ['advice', 'Play the advice'],
          ['ordinary', 'Play as an ordinary samurai'],
          ['wait', 'Wait for me'],
        )}
      />
      {orders.otherwise === 'wait' && !isJudged && (
        <p class="muted small">
          A roll waits for you unless you settle both its Raises (“Try to learn”, “On my cuts”) and “My
          points”.
        </p>
      )}
      {hasRealDice && (
        <Tick
          label="The server rolls my dice"
          detail="Otherwise your orders stop at each roll, until you give your real dice"
          value={orders.rollForMe === true}
          onChange={field('rollForMe').onChange}
        />
      )}
      {rules.habits?.map(({ topic, label, picks }) => (
        <Order
          key={topic}
          label={label}
          value={orders.picks?.[topic]}
          items={picks.map((each) => ({ value: each.id, label: each.label }))}
          onChange={(id) => field('picks').onChange(withPick(orders.picks, topic, id))}
        />
      ))}
      <details hidden={isJudged}>
        <summary>Assessment and conceding</summary>
        <SomeOf
          label="Try to learn"
          items={assessedFacts(rules).map(({ id, label }) => ({ value: id, label }))}
          value={orders.learn ?? []}
          onChange={(learn) => field('learn').onChange([...learn])}
        />
        {ranks.map(({ key, label }) => (
          <Order
            key={key}
            label={`Concede if I learn that their ${label} is`}
            value={concedeIf.find(({ fact }) => fact === key)?.atLeast}
            items={range(1, 10).map((value) => ({ value, label: `${value} or more` }))}
            onChange={(atLeast) => concedeAt(key, atLeast)}
          />
        ))}
      </details>
      <details open hidden={isJudged}>
        <summary>Focus and the cut</summary>
        {rules.firstTurn && (
          <Tick
            label="Focus up to a TN, and then Strike"
            value={focus !== undefined}
            onChange={(on) => field('focus').onChange(on ? { upToTn: 25, payForAtMost: 0 } : undefined)}
          />
        )}
        {focus && <FocusOrder value={focus} onChange={field('focus').onChange} />}
        {rules.firstTurn && (
          <Order
            label="If the choice is mine"
            {...field('goFirst')}
            items={items([true, 'Go first'], [false, 'Pass'])}
          />
        )}
        <Order
          label="My points"
          {...field('spendOnCut')}
          items={items([true, 'Save them, and spend on the cut'], [false, 'Keep them'])}
        />
        {orders.spendOnCut !== undefined && (
          <p class="muted small">
            A point can still go on a wound that it has a fair chance to lessen
            {focus?.payForAtMost ? ', and on the Focuses that you pay for above' : ''}.
          </p>
        )}
        <Order
          label="On my cuts"
          {...field('raises')}
          items={range(0, 5).map((value) => ({ value, label: count(value, 'Raise') }))}
        />
      </details>
      <details hidden={isJudged}>
        <summary>The fight and yielding</summary>
        <Order
          label="If the strikes decide nothing"
          {...field('undecided')}
          items={items<NonNullable<Orders['undecided']>>(
            ['fight', 'Fight on'],
            ['resheathe', 'Resheathe'],
            ['draw', 'Offer a draw'],
          )}
        />
        {stances.length > 0 && (
          <Order
            label="Stance"
            {...field('stance')}
            items={stances.map(({ id, label }) => ({ value: id, label }))}
          />
        )}
        <Tick
          label="Yield when badly hurt"
          value={yieldAtWounds !== undefined}
          onChange={(on) => field('yieldAtWounds').onChange(on ? badlyHurt : undefined)}
        />
        {wounds && yieldAtWounds !== undefined && (
          <Stepper
            label={`At ${wounds.label}`}
            min={0}
            max={wounds.max}
            value={yieldAtWounds}
            onChange={field('yieldAtWounds').onChange}
          />
        )}
      </details>
      <Order
        label="A fallen foe"
        unsaid={orders.otherwise === 'wait' ? 'Wait for me' : 'No order, which spares'}
        {...field('mercy')}
        items={items<NonNullable<Orders['mercy']>>(['spare', 'Spare'], ['kill', 'Kill'])}
      />
      {typed && (
        <p class="note-line" role="status">
          <span>These changes count only once you leave the orders.</span>
          <Button kind="quiet" onClick={() => setOrders(null)}>
            Discard
          </Button>
        </p>
      )}
      <Trouble text={action.error} />
      <div class="buttons">
        <Button kind="primary" onClick={() => save(orders)}>
          Leave these orders
        </Button>
        {saved && <Button onClick={() => save(null)}>Withdraw them</Button>}
      </div>
    </>
  );
}
