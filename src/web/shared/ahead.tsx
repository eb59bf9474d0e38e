import type { JSX } from 'preact';
import type { AddedOrders } from '../../analysis/computer/orders.ts';
import { range } from '../../common/lists.ts';
import { count } from '../../common/words.ts';
import { RAISE } from '../../game/roll.ts';
import type { Seat } from '../../game/seat.ts';
import { LONGEST_TEXT } from '../../referee/question.ts';
import type { View } from '../../referee/view.ts';
import { rulesNamed } from '../../rules/index.ts';
import type { RemoteDuelClient } from '../clients/remote.ts';
import { Select, TextField, Tick } from '../ui/controls.tsx';
import { FocusOrder } from './focus-order.tsx';

/** The other Focuses in between, so each of one's own is this much above the last. */
const STEP = 2 * RAISE;
const MOST_LINES = 8;

/** The next few moves, settled from the prompt. They are sent with its answer, and become standing orders. */
export function AnswerAhead({
  client,
  view,
  seat,
}: {
  client: RemoteDuelClient;
  view: View;
  seat: Seat;
}): JSX.Element | null {
  const prompt = view.prompts.find(({ actor }) => actor === seat);
  if (!prompt || view.duelists[seat].player !== 'person') return null;
  const rules = rulesNamed(view.rules);
  // Where no run of moves can be foreseen, standing orders are the only way to answer ahead.
  if (!rules.undecided) return null;
  const ahead = client.aheadOf(seat) ?? {};
  const { focus, raises, spendOnCut, mercy, rollForMe, lines = {} } = ahead;
  const set = (change: AddedOrders): void => client.setAhead(seat, { ...ahead, ...change });
  const say = (change: AddedOrders['lines']): void => set({ lines: { ...lines, ...change } });
  const line = (label: string, value: string | undefined, onChange: (text: string) => void): JSX.Element => (
    <TextField key={label} {...{ label, onChange }} longest={LONGEST_TEXT} value={value ?? ''} />
  );
  const lifted = prompt.shape === 'one' ? prompt.options.find(({ lifts }) => lifts)?.lifts : undefined;
  const from = lifted?.tn ?? STEP;
  const focuses = focus
    ? Math.min(MOST_LINES, Math.floor((focus.upToTn - from) / STEP) + Number(!lifted))
    : 0;
  const { realDice } = view.duelists[seat];
  const isOnCut = prompt.purpose === 'cut';
  return (
    <details class="ahead" open={client.aheadOf(seat) !== null}>
      <summary>Answer ahead, to save a visit</summary>
      <p class="muted small">
        Tick what should follow, and then give your answer above. It all stays secret, and joins your standing
        orders.
      </p>
      {rules.firstTurn && !isOnCut && (
        <Tick
          label={`And go on Focusing up to TN ${focus?.upToTn ?? from + STEP}, then Strike`}
          value={focus !== undefined}
          onChange={(on) =>
            set({
              focus: on ? { upToTn: from + STEP, payForAtMost: lifted?.paid ?? 0 } : undefined,
              lines: { ...lines, focus: undefined, strike: undefined },
            })
          }
        />
      )}
      {focus && (
        <div class="indented">
          <FocusOrder value={focus} onChange={(changed) => set({ focus: changed })} />
          {range(0, focuses - 1).map((at) =>
            line(
              `A line for ${at ? `Focus ${at + 1} of these` : 'your next Focus'}`,
              lines.focus?.[at],
              (text) =>
                say({
                  focus: range(0, focuses - 1).map((each) =>
                    each === at ? text : (lines.focus?.[each] ?? ''),
                  ),
                }),
            ),
          )}
          {line('A line for your Strike', lines.strike, (strike) => say({ strike }))}
        </div>
      )}
      <Tick
        label={isOnCut ? 'And make my later cuts' : 'And make my cut when it comes'}
        detail="Until then you keep your points for it or for a wound, and concede only if your standing orders say to"
        value={raises !== undefined}
        onChange={(on) =>
          set({
            raises: on ? 0 : undefined,
            spendOnCut: on || undefined,
            concedeIf: on ? [] : undefined,
            rollForMe: undefined,
            lines: { ...lines, cut: undefined },
          })
        }
      />
      {raises !== undefined && (
        <div class="indented">
          <Select
            label="With"
            value={`${raises}`}
            items={range(0, 5).map((value) => ({ value: `${value}`, label: count(value, 'Raise') }))}
            onChange={(picked) => set({ raises: Number(picked) })}
          />
          <Tick
            label={`Spend a ${rules.game.point} on it`}
            value={spendOnCut === true}
            onChange={(on) => set({ spendOnCut: on })}
          />
          {realDice && (
            <Tick
              label="The server rolls my dice from now on"
              detail="Otherwise all this stops at each roll, until you give your real dice"
              value={rollForMe === true}
              onChange={(on) => set({ rollForMe: on })}
            />
          )}
          {line('A line for your cut', lines.cut, (cut) => say({ cut }))}
        </div>
      )}
      {view.terms === 'death' && (
        <Select<NonNullable<AddedOrders['mercy']> | ''>
          label="And if my foe falls"
          value={mercy ?? ''}
          items={[
            { value: '', label: 'Ask me then' },
            { value: 'spare', label: 'Spare' },
            { value: 'kill', label: 'Kill' },
          ]}
          onChange={(picked) => set({ mercy: picked || undefined, lines: { ...lines, mercy: undefined } })}
        />
      )}
      {mercy && line('A line for that moment', lines.mercy, (text) => say({ mercy: text }))}
    </details>
  );
}
