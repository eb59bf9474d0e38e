import type { JSX } from 'preact';
import { capitalised, percent } from '../../common/words.ts';
import { SEATS } from '../../game/seat.ts';
import { noteOn, titleOfBout } from '../../text/bracket.ts';
import { type BoutView, THIRD_PLACE } from '../../tournament/view.ts';
import { Button, Select } from '../ui/controls.tsx';
import { Opens } from '../ui/dialog.tsx';
import { askForRound, type TournamentClient } from './client.ts';
import { DecideBout } from './deciding.tsx';

interface Props {
  readonly client: TournamentClient;
  readonly chances: readonly number[] | undefined;
  readonly isBusy: boolean;
  onPlay(bout: BoutView): void;
}

/** A narrow screen shows one round at a time, and a wide one a whole knock-out. */
export function Bracket(props: Props): JSX.Element {
  const { rounds, round, plan } = props.client.view;
  return (
    <section class={`rounds ${plan.format}`} aria-label="The bracket">
      <Select
        label="Round"
        value={`${round + 1}`}
        items={rounds.map(({ name }, at) => ({ value: `${at + 1}`, label: name }))}
        onChange={askForRound}
      />
      <div class="tree">
        {rounds.map(
          ({ name, bouts }, at) =>
            bouts.length > 0 && (
              <div key={name} class={at === round ? 'round shown' : 'round'}>
                <h2>{name}</h2>
                <ol>
                  {bouts.map((bout) => (
                    <Bout key={bout.id} {...props} bout={bout} />
                  ))}
                </ol>
              </div>
            ),
        )}
      </div>
    </section>
  );
}

function Bout({ client, chances, isBusy, onPlay, bout }: Props & { bout: BoutView }): JSX.Element {
  const { entrants, viewer } = client.view;
  const { names, result, status, duels, hasPlayer } = bout;
  const isHers = viewer === 'gm';
  const isBye = result?.by === 'bye';
  const note = noteOn(bout);
  return (
    <li class="bout" data-bout={bout.id} data-status={status}>
      {bout.roundName === THIRD_PLACE && <h3>{THIRD_PLACE}</h3>}
      {SEATS.filter((seat) => names[seat] || !isBye).map((seat) => {
        const entrant = entrants.findIndex(({ name }) => name === names[seat]);
        const chance = result ? undefined : chances?.[entrant];
        const hasWon = result?.winner === seat && !isBye;
        return (
          <p key={seat} class={hasWon ? 'side won' : result && !isBye ? 'side lost' : 'side'}>
            <small>{entrants[entrant]?.seed}</small>
            <span>
              {names[seat] ?? <i>to come</i>}
              {entrant === viewer && ' (you)'}
            </span>
            <b>{hasWon ? 'won' : chance !== undefined && percent(chance)}</b>
          </p>
        );
      })}
      <div class="about">
        {note && status !== 'ready' ? <i>{capitalised(note)}</i> : null}
        {isHers && status === 'ready' && (
          <Button
            disabled={isBusy}
            label={`${hasPlayer ? 'Open the duel' : 'Play it'}: ${titleOfBout(bout)}`}
            onClick={() => onPlay(bout)}
          >
            {hasPlayer ? 'Open the duel' : 'Play it'}
          </Button>
        )}
        {duels.map((duel, at) => (
          <a key={duel} href={`#/${client.pathTo(duel)}`}>
            {status === 'under-way' && at === duels.length - 1
              ? 'Go to the duel'
              : duels.length > 1
                ? `Duel ${at + 1}`
                : 'The story'}
          </a>
        ))}
        {isHers && status !== 'waiting' && !isBye && (
          <Opens
            kind="quiet"
            label={result ? 'Correct' : 'Enter a result'}
            title={`${result ? 'Correct' : 'Enter'} the result of ${titleOfBout(bout)}`}
          >
            {(close) => <DecideBout {...{ client, bout }} onDone={close} />}
          </Opens>
        )}
      </div>
    </li>
  );
}
