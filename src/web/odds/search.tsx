import type { JSX } from 'preact';
import type { CourtSetup } from '../../analysis/court/court.ts';
import type { SearchResult, Trial } from '../../analysis/tuning/trials.ts';
import type { Sheet } from '../../game/sheet.ts';
import { figuresOf } from '../../text/tuning.ts';
import { addToRoster, roster } from '../duelists/roster.ts';
import { differences } from '../duelists/words.ts';
import type { RunningJob } from '../solver/job.ts';
import { UnderWay } from '../solver/under-way.tsx';
import { useRemembered } from '../storage/remembered.ts';
import { Button } from '../ui/controls.tsx';
import { useAction } from '../ui/hooks.ts';
import { Lines, Trouble } from '../ui/page.tsx';

// What tuning and training have in common: a search among the forms of one duelist, and its results.

export interface SearchProps {
  readonly sheet: Sheet;
  readonly foes: readonly Sheet[];
  readonly conditions: CourtSetup;
  onTry(sheet: Sheet): void;
}

interface Asked {
  readonly key: string;
  readonly sheet: Sheet;
  readonly tried?: Sheet;
}

export interface SearchState {
  /** The sheet that the search on the screen started from, and a key that is new for each search. */
  readonly asked?: { readonly sheet: Sheet; readonly key: string };
  readonly isCurrent: boolean;
  isShown(sheet: Sheet): boolean;
  start(): void;
  try(sheet: Sheet): void;
}

/** The search that was last asked for is shown until something changes, other than by trying what it found. */
export function useSearch(
  name: string,
  { sheet, foes, conditions, onTry }: SearchProps,
  wish: unknown,
): SearchState {
  const [last, setLast] = useRemembered<Asked | undefined>(`${name}-search`, undefined);
  const key = JSON.stringify([foes, conditions, wish]);
  const isShown = (other: Sheet | undefined): boolean =>
    other !== undefined && !differences(other, sheet).length;
  const asked = last?.key === key && (isShown(last.sheet) || isShown(last.tried)) ? last : undefined;
  return {
    asked: asked && { sheet: asked.sheet, key: key + JSON.stringify(asked.sheet) },
    isCurrent: isShown(asked?.sheet),
    isShown,
    start: () => setLast({ key, sheet }),
    try: (tried) => [setLast(asked && { ...asked, tried }), onTry(tried)],
  };
}

interface ResultsProps<Way extends Trial, All> {
  readonly search: SearchState;
  readonly job: RunningJob<All>;
  /** What is added to the name of a result that is kept. */
  readonly mark: string;
  findings(found: All): string;
  titleOf(found: All, way: Way): string;
}

export function Results<Way extends Trial, All extends SearchResult<Way>>({
  search,
  job,
  mark,
  findings,
  titleOf,
}: ResultsProps<Way, All>): JSX.Element | null {
  const { value } = job;
  if (!search.asked) return null;
  return (
    <>
      <UnderWay job={job}>
        {value?.ways.length ? 'Searching. These are the best so far…' : 'Searching…'}
      </UnderWay>
      {value && !job.pending && <p role="status">{findings(value)}</p>}
      {value && (
        <ol class="advice">
          {value.ways.map((way) => (
            <li key={titleOf(value, way)}>
              <b>{titleOf(value, way)}</b>
              <Lines lines={figuresOf(way)} />
              {differences(value.now.sheet, way.sheet).length > 0 && (
                <Uses {...{ search, mark }} found={way.sheet} />
              )}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

function Uses({ search, mark, found }: { search: SearchState; mark: string; found: Sheet }): JSX.Element {
  const action = useAction();
  const sheet = { ...found, name: `${found.name.slice(0, 64)} (${mark})` };
  const kept = roster.value?.find(
    (each) =>
      each.sheet.name.startsWith(sheet.name) &&
      !differences({ ...each.sheet, name: sheet.name }, sheet).length,
  );
  return (
    <>
      <div class="buttons">
        <Button disabled={search.isShown(found)} onClick={() => search.try(found)}>
          {search.isShown(found) ? 'Shown above' : 'Try it here'}
        </Button>
        {kept ? (
          <p role="status">Kept in your roster as {kept.sheet.name}.</p>
        ) : (
          <Button onClick={() => action.run(() => addToRoster(sheet))}>Keep as a sheet</Button>
        )}
      </div>
      <Trouble text={action.error} />
    </>
  );
}
