import type { JSX } from 'preact';
import { IS_ONE_FILE } from '../one-file.ts';
import { SharedEntry } from '../shared/entry.tsx';
import { useRemembered } from '../storage/remembered.ts';
import { duels, tables, tournaments } from '../storage/stores.ts';
import { Select } from '../ui/controls.tsx';
import { useAction, useTitle } from '../ui/hooks.ts';
import { Standoff } from '../ui/samurai.tsx';

const RECENT = 3;

declare const RULE_NAMES: readonly { value: string; label: string }[];

async function practise(rules: string): Promise<void> {
  await (await import('./duel-pages.ts')).practise(rules);
}

export function HomePage(): JSX.Element {
  useTitle('');
  const action = useAction();
  const [rules, setRules] = useRemembered('practice', RULE_NAMES[0]?.value ?? '');
  const going = [
    ...(duels.items.value ?? [])
      .filter(({ finished, bout }) => !finished && !bout)
      .map((duel) => ({ ...duel, path: `duel/${duel.id}` })),
    ...(tables.items.value ?? []).map((table) => ({ ...table, path: `table/${table.duel}/${table.secret}` })),
    ...(tournaments.items.value ?? []),
  ].sort((x, y) => y.updated - x.updated);
  return (
    <main class="home">
      <Standoff a="ready" b="ready" />
      <h1>One stroke decides it.</h1>
      <p>
        A referee for the iaijutsu duels of Rokugan. It keeps the rules, explains every roll, and knows the
        odds.
      </p>
      <Select label="Rules to practise" value={rules} items={RULE_NAMES} onChange={setRules} />
      <div class="choices">
        <button type="button" class="choice lead" onClick={() => action.run(() => practise(rules))}>
          <b>Practice duel</b> <span>Against the computer, with each step explained</span>
        </button>
        <a class="choice" href="#/new">
          <b>New duel</b>{' '}
          <span>Your own duelists, at {IS_ONE_FILE ? 'your table' : 'one table or at a distance'}</span>
        </a>
        <a class="choice" href="#/new-tournament">
          <b>New tournament</b> <span>A knock-out or a round robin, played bout by bout</span>
        </a>
      </div>
      {going.length > 0 && (
        <section aria-labelledby="going">
          <h2 id="going">Go back to</h2>
          <ul class="list">
            {going.slice(0, RECENT).map((each) => (
              <li key={each.path}>
                <div>
                  {'secret' in each ? <SharedEntry {...each} /> : <a href={`#/${each.path}`}>{each.title}</a>}
                </div>
              </li>
            ))}
          </ul>
        </section>
      )}
      {IS_ONE_FILE ? (
        <p class="muted small">
          Your duels and duelists are kept by this browser, not in the file.{' '}
          <a href="#/backup">Back them up</a> before you move or rename the file, or take it to another
          computer. A private window keeps nothing.
        </p>
      ) : (
        <p class="muted small">
          <a href="iaijutsu.html" download="iaijutsu.html">
            Download iaijutsu as one file
          </a>
          , which opens on any computer with no network.
        </p>
      )}
      <p class="muted small">An unofficial fan tool for 7th Sea and Legend of the Five Rings.</p>
    </main>
  );
}
