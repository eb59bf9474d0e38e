import type { JSX } from 'preact';
import { rulesNamed } from '../../rules/index.ts';
import type { TournamentView } from '../../tournament/view.ts';
import { DuelistPicker } from '../duelists/picker.tsx';
import { choiceOrFallback, listFor, type SeatChoice, sheetOfChoice, storedIdOf } from '../duelists/roster.ts';
import { SheetLines } from '../duelists/sheet-lines.tsx';
import { replyTo } from '../shared/api.ts';
import { useRemembered } from '../storage/remembered.ts';
import { Button } from '../ui/controls.tsx';
import { useAction, useAsync } from '../ui/hooks.ts';
import { Trouble } from '../ui/page.tsx';
import type { RemoteTournament } from './remote.ts';

interface Props {
  readonly remote: RemoteTournament;
  readonly view: TournamentView;
  readonly entrant: number;
  onBrought?(): void;
}

export function BringSheet({ remote, view: { plan, viewer }, entrant, onBrought }: Props): JSX.Element {
  const rules = rulesNamed(plan.rules);
  const [chosen, setChoice] = useRemembered<SeatChoice | undefined>(
    `entering.${remote.id}.${entrant}`,
    undefined,
  );
  const choice = choiceOrFallback(
    rules,
    chosen,
    listFor(rules).filter(({ about }) => !about),
  );
  const action = useAction();
  const bring = async (): Promise<void> => {
    const sheet = sheetOfChoice(rules, plan.options, choice, 'your duelist');
    await remote.change.entrants[':entrant'].$put({ param: { entrant: `${entrant}` }, json: { sheet } });
    setChoice({ id: await storedIdOf(choice, sheet) });
    onBrought?.();
  };
  return (
    <>
      <DuelistPicker
        who={viewer === 'gm' ? 'the duelist' : 'your duelist'}
        {...{ rules, choice }}
        options={plan.options}
        onChange={setChoice}
      />
      <p class="muted">No rival ever receives this sheet.</p>
      <Trouble text={action.error} />
      <Button kind="primary" onClick={() => action.run(bring)}>
        Enter this duelist
      </Button>
    </>
  );
}

/** The game master sees what a player has entered, and until the draw can give another sheet. */
export function EnteredSheet(props: Props): JSX.Element {
  const { remote, view, entrant } = props;
  const { value, error } = useAsync(view, () =>
    replyTo(remote.ask.entrants[':entrant'].$get({ param: { entrant: `${entrant}` } })),
  );
  return (
    <>
      <Trouble text={error} />
      {value &&
        (value.sheet ? (
          <SheetLines rules={view.plan.rules} sheet={value.sheet} />
        ) : (
          <p>No sheet has come yet.</p>
        ))}
      {!view.rounds.length && (
        <details>
          <summary>Give a sheet yourself</summary>
          <BringSheet {...props} />
        </details>
      )}
    </>
  );
}
