import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listed } from '../../common/words.ts';
import { sheetOf } from '../../referee/career.ts';
import { type CarriedPart, PARTS, partsIn } from '../../referee/changes.ts';
import { rulesOf } from '../../referee/setup.ts';
import { Button, SomeOf } from '../ui/controls.tsx';
import { useAction } from '../ui/hooks.ts';
import { Lines, Trouble } from '../ui/page.tsx';
import { careerAfter, carryBack, dies, type ReturningMember, takeBack } from './returning.ts';
import { differences } from './words.ts';

/** What was chosen when these were last carried back, or else everything. */
export function partsChosen(all: readonly ReturningMember[]): CarriedPart[] {
  const earlier = all.find((each) => each.earlier)?.earlier;
  return earlier ? partsIn(earlier.changes) : [...PARTS];
}

function preview(each: ReturningMember, parts: readonly CarriedPart[]): string[] {
  const { member, career, source, earlier } = each;
  const lines = differences(sheetOf(career), sheetOf(careerAfter(each, parts)));
  const isNewCopy = source && member && member.id !== source && !earlier;
  return [
    `${career.rested.name}${member ? '' : ', who joins your roster'}`,
    ...(lines.length ? lines : ['No change']),
    ...(isNewCopy
      ? ['This is another sheet than the one that fought, so check that it does not count this already.']
      : []),
  ];
}

/** Shows each duelist before and after, and the dead first. */
export function CarryBackForm({
  all,
  onDone,
}: {
  all: readonly ReturningMember[];
  onDone(): void;
}): JSX.Element | null {
  const [parts, setParts] = useState(() => partsChosen(all));
  const action = useAction();
  const [first] = all;
  if (!first) return null;
  const { reward, game } = rulesOf(first.sheet);
  const labels = {
    renown: { label: reward.name },
    wounds: { label: 'Wounds', detail: `With each ${game.point} and use that was spent` },
  };
  const offered = partsIn(first.entry.changes);
  const dying = all.filter((each) => dies(each, parts));
  return (
    <>
      {dying.length > 0 && (
        <p class="trouble">
          <b>
            {listed(dying.map(({ career }) => career.rested.name))} {dying.length > 1 ? 'die' : 'dies'}.
          </b>
        </p>
      )}
      <SomeOf
        label="What comes home"
        value={parts}
        items={offered.map((value) => ({ value, ...labels[value] }))}
        onChange={(ticked) => setParts(PARTS.filter((part) => ticked.includes(part)))}
      />
      {!offered.includes('wounds') && (
        <p class="muted">No wounds carried from bout to bout, so none come home.</p>
      )}
      {[...new Set([...dying, ...all])].map((each) => (
        <Lines key={each.entry.id} class="sheet" lines={preview(each, parts)} />
      ))}
      <div class="commit">
        <Trouble text={action.error} />
        <div class="buttons">
          <Button kind="primary" onClick={() => action.run(() => carryBack(all, parts).then(onDone))}>
            Update
          </Button>
          {all.some(({ earlier }) => earlier) && (
            <Button onClick={() => action.run(() => takeBack(all).then(onDone))}>Take it all back</Button>
          )}
        </div>
      </div>
    </>
  );
}
