import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count, listed } from '../../common/words.ts';
import { type Sheet, woundStats } from '../../game/sheet.ts';
import { type Career, sheetOf } from '../../referee/career.ts';
import { rulesOf } from '../../referee/setup.ts';
import { LARGEST_FILE } from '../../sheets/limit.ts';
import { messageOf } from '../notices.ts';
import { workers } from '../solver/client.ts';
import type { ReadingSummary } from '../solver/worker.ts';
import { isBackup } from '../storage/backup.ts';
import { recall, remember, useRemembered } from '../storage/remembered.ts';
import { Button, TextField } from '../ui/controls.tsx';
import { Opens } from '../ui/dialog.tsx';
import { bytesOf, FileDrop } from '../ui/files.tsx';
import { useAction } from '../ui/hooks.ts';
import { Lines, Trouble } from '../ui/page.tsx';
import { asItStands, type CorrectedReading, corrected, Reading } from './reading.tsx';
import { addToRoster, inRoster, type Member, storeCareers } from './roster.ts';
import { exportedCareerIn, replaced } from './upkeep.ts';
import { differences } from './words.ts';

function replacing(
  old: Member,
  sheet: Sheet,
  { career, givesWounds = false, corrections = {} }: CorrectedReading,
): Career {
  const isCorrected = woundStats(rulesOf(sheet).game).some(({ key }) => key in corrections);
  return replaced(old, sheet, exportedCareerIn(career), givesWounds || isCorrected);
}

/** What replacing a duelist of the same name would change. */
function Namesake({ checked }: { checked: CorrectedReading }): JSX.Element | null {
  const sheet = asItStands(checked);
  const old = inRoster(sheet);
  if (!old) return null;
  const next = sheetOf(replacing(old, sheet, checked));
  const changes = differences(old.sheet, next).join('; ');
  const own = differences(sheet, old.sheet);
  const kept = differences(sheet, next).flatMap((line) =>
    own.includes(line) ? line.replace(/: .* → /, ' ') : [],
  );
  return (
    <p>
      Your roster already has {old.sheet.name}. Replacing changes {changes || 'nothing'}.
      {kept.length > 0 && ` It keeps: ${kept.join('; ')}.`}
    </p>
  );
}

/** A reload keeps the readings of up to so many duelists, with their corrections. */
const MOST_REMEMBERED = 200;

const unkept = (): readonly CorrectedReading[] => recall('understood', [], 'tab');

/** One of several is drawn only once it is opened. */
function Folded({
  checked,
  isAlone,
  children,
}: {
  checked: CorrectedReading;
  isAlone: boolean;
  children: JSX.Element;
}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const toCheck = checked.values.filter(({ key, doubt }) => doubt && !(key in (checked.corrections ?? {})));
  const labels = [
    ...toCheck.map(({ label }) => label),
    ...(checked.unused?.length ? ['what was not used'] : []),
  ];
  if (isAlone) return children;
  return (
    <>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          {asItStands(checked).name}
          {labels.length > 0 && <b>: check {listed(labels)}</b>}
        </summary>
        {isOpen && children}
      </details>
      {!isOpen && <Lines class="small" lines={checked.notes} />}
    </>
  );
}

function understand(source: string | Uint8Array): Promise<ReadingSummary[]> {
  return workers.duel.run((solver) => solver.understand(source));
}

async function understandFile(file: File): Promise<ReadingSummary[]> {
  if (isBackup(await file.slice(0, 200).text()))
    throw new Error(`${file.name} is a backup. Restore it with “Back up or restore”, under Duelists.`);
  const bytes = await bytesOf(file, LARGEST_FILE);
  return understand(bytes).catch((error: unknown) =>
    Promise.reject(new Error(`${file.name}: ${messageOf(error)}`)),
  );
}

export function ImportDuelists({
  kind,
  onAdded,
}: {
  kind?: 'quiet';
  onAdded?(ids: string[]): void;
}): JSX.Element {
  return (
    <Opens
      label="Bring in duelists"
      trigger={(open) => (
        <Button kind={kind} onClick={open}>
          Paste or load…{unkept().length > 0 && ` (${unkept().length} not yet kept)`}
        </Button>
      )}
    >
      {(close) => (
        <Importer
          onAdded={(ids) => {
            close();
            onAdded?.(ids);
          }}
        />
      )}
    </Opens>
  );
}

function Importer({ onAdded }: { onAdded(ids: string[]): void }): JSX.Element {
  const [text, setText] = useRemembered('pasted', '');
  const [found, show] = useState(unkept);
  const setFound = (next: readonly CorrectedReading[]): void => {
    remember('understood', next.length && next.length <= MOST_REMEMBERED ? next : null, 'tab');
    show(next);
    action.forget();
  };
  const action = useAction();
  // Reading the same text again after Back brings its corrections back.
  const [last, setLast] = useState<{ text: string; found: readonly CorrectedReading[] }>();
  const goBack = (): void => {
    if (last?.text === text) setLast({ text, found });
    setFound([]);
  };
  const read = async (): Promise<void> => {
    const next = last?.text === text ? last.found : await understand(text);
    setLast({ text, found: next });
    setFound(next);
  };
  const hasNamesakes = found.some((each) => inRoster(asItStands(each)));
  const add = async (isReplacing: boolean): Promise<void> => {
    const kept = found.map((checked) => ({
      checked,
      sheet: corrected(checked),
      past: exportedCareerIn(checked.career),
    }));
    const damaged = kept.find(({ past }) => !past);
    if (damaged)
      throw new Error(
        `The "career" on the sheet of ${damaged.sheet.name} is damaged. Take it out, and the rest can be kept.`,
      );
    // Namesakes are found first, so that two of one name in a file do not replace each other.
    const olds = kept.map(({ sheet }) => (isReplacing ? inRoster(sheet) : undefined));
    const ids: string[] = [];
    for (const [at, { checked, sheet, past }] of kept.entries()) {
      const over = olds.indexOf(olds[at]) === at ? olds[at] : undefined;
      if (over) await storeCareers([{ id: over.id, career: replacing(over, sheet, checked), over }]);
      ids.push(over?.id ?? (await addToRoster(sheet, past)));
    }
    setText(null);
    setFound([]);
    onAdded(ids);
  };
  if (found.length) {
    return (
      <>
        <p>This is what was understood. Correct anything that is wrong before you keep it.</p>
        {found.map((each, at) => (
          <div key={at}>
            {!action.busy && <Namesake checked={each} />}
            <Folded checked={each} isAlone={found.length === 1}>
              <Reading
                checked={each}
                onCorrect={(corrections) => setFound(found.with(at, { ...each, corrections }))}
              />
            </Folded>
          </div>
        ))}
        <div class="commit">
          <Trouble text={action.error} />
          <div class="buttons">
            <Button kind="primary" onClick={() => action.run(() => add(true))}>
              {hasNamesakes
                ? 'Replace what I have'
                : `Keep ${found.length > 1 ? `all ${count(found.length, 'duelist')}` : 'this duelist'}`}
            </Button>
            {hasNamesakes && <Button onClick={() => action.run(() => add(false))}>Keep both</Button>}
            <Button onClick={goBack}>Back</Button>
          </div>
        </div>
      </>
    );
  }
  return (
    <>
      <TextField label="Paste a stat block" rows={7} value={text} onChange={setText} />
      <Button kind="primary" disabled={!text.trim()} onClick={() => action.run(read)}>
        Read it
      </Button>
      <Trouble text={action.error} />
      <FileDrop
        label="Or drop or pick a file: a sheet, a spreadsheet's CSV, a Character Manager save or a Foundry export"
        onFiles={(files) =>
          action.run(async () => {
            setLast(undefined);
            setFound((await Promise.all(files.map(understandFile))).flat());
          })
        }
      />
    </>
  );
}
