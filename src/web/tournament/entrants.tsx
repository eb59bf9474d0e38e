import type { ComponentChildren, JSX } from 'preact';
import { capitalised, count, percent } from '../../common/words.ts';
import { tieBreakAt } from '../../text/bracket.ts';
import { Opens } from '../ui/dialog.tsx';
import type { TournamentClient } from './client.ts';
import { Decide } from './deciding.tsx';

interface Props {
  readonly client: TournamentClient;
  readonly chances: readonly number[] | undefined;
  beside?(entrant: number): ComponentChildren;
}

/** A round robin's standings, or else the entrants by their chances or their seeds. */
export function Entrants({ client, chances, beside }: Props): JSX.Element {
  const { entrants, standings, viewer, rounds } = client.view;
  const rows = entrants
    .map((each, entrant) => ({
      ...each,
      entrant,
      place: standings.findIndex((row) => row.entrant === entrant),
      chance: chances?.[entrant],
    }))
    .filter(({ seed }) => seed || !rounds.length)
    .sort((x, y) => x.place - y.place || (y.chance ?? 0) - (x.chance ?? 0) || (x.seed ?? 0) - (y.seed ?? 0));
  return (
    <section aria-label="The entrants">
      <h2>{standings.length ? 'Standings' : 'Entrants'}</h2>
      <ul class="list entrants">
        {rows.map(
          ({ entrant, name, isPlayer, hasSheet, hasBoutLeft, seed, out, carries = {}, place, chance }) => {
            const notes = [
              place >= 0 && count(standings[place]?.points ?? 0, 'point'),
              Boolean(standings[place]?.points) && tieBreakAt(client.view, place),
              seed && `seed ${seed}`,
              entrant === viewer ? 'you' : isPlayer && "a player's",
              !hasSheet && 'no sheet yet',
              out,
              ...Object.entries(carries).map(([label, amount]) => `${label} ${amount}`),
            ];
            const type = out === 'withdrawn' ? 'reinstate' : 'withdraw';
            return (
              <li key={entrant}>
                <div>
                  {place >= 0 && `${place + 1}. `}
                  {name} {chance !== undefined && <b class="chance">{percent(chance, 1)}</b>}
                  <p class="muted">{capitalised(notes.filter(Boolean).join(', '))}</p>
                </div>
                {beside?.(entrant)}
                {viewer === 'gm' && out !== 'dead' && (hasBoutLeft || type === 'reinstate') && (
                  <Opens kind="quiet" label={capitalised(type)} title={`${capitalised(type)} ${name}`}>
                    {(close) => (
                      <>
                        <p>
                          {type === 'withdraw'
                            ? 'Results so far stand, and any bout still to come is a walkover.'
                            : 'The bouts that were given up are to be fought after all.'}
                        </p>
                        <Decide
                          client={client}
                          decision={{ type, entrant }}
                          label={`Yes: ${type}`}
                          onDone={close}
                        />
                      </>
                    )}
                  </Opens>
                )}
              </li>
            );
          },
        )}
      </ul>
    </section>
  );
}
