import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LARGEST_FILE } from '../../sheets/limit.ts';
import { count, listed } from '../../words.ts';
import { messageOf } from '../notices.ts';
import { lanes } from '../solver/client.ts';
import type { Understood } from '../solver/worker.ts';
import type { KeptDuelist } from '../storage/database.ts';
import { remember, useRemembered } from '../storage/remembered.ts';
import { duelists } from '../storage/shelves.ts';
import { Button, TextField } from '../ui/controls.tsx';
import { Opens } from '../ui/dialog.tsx';
import { bytesOf, FileDrop } from '../ui/files.tsx';
import { useAction } from '../ui/hooks.ts';
import { Lines, Trouble } from '../ui/page.tsx';
import { addToRoster } from './roster.ts';

function understand(source: string | Uint8Array): Promise<Understood[]> {
  return lanes.duel.run((solver) => solver.understand(source));
}

async function understandFile(file: File): Promise<Understood[]> {
  const bytes = await bytesOf(file, LARGEST_FILE);
  return understand(bytes).catch((error: unknown) =>
    Promise.reject(new Error(`${file.name}: ${messageOf(error)}`)),
  );
}

export function ImportDuelists({ onAdded }: { onAdded?(ids: string[]): void }): JSX.Element {
  return (
    <Opens label="Paste or load…" title="Bring in duelists">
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
  const [found, setFound] = useState<readonly Understood[]>([]);
  const action = useAction();
  const namesakeOf = ({ sheet }: Understood): KeptDuelist | undefined =>
    duelists.items.value?.find((kept) => kept.sheet.name === sheet.name);
  const namesakes = found.filter(namesakeOf).map(({ sheet }) => sheet.name);
  const keep = async (each: Understood, replacing: boolean): Promise<string> => {
    const old = replacing && namesakeOf(each);
    const replaced = old && (await duelists.put({ id: old.id, sheet: each.sheet }, old.revision));
    return replaced ? old.id : addToRoster(each.sheet);
  };
  const add = async (replacing: boolean): Promise<void> => {
    const ids = await Promise.all(found.map((each) => keep(each, replacing)));
    remember('pasted', null);
    onAdded(ids);
  };
  if (found.length) {
    return (
      <>
        <p>This is what was understood. Check it before you keep it.</p>
        {found.map(({ lines }, at) => (
          <Lines key={at} class="sheet" lines={lines} />
        ))}
        {namesakes.length > 0 && <p>Your roster already has {listed(namesakes)}.</p>}
        <div class="buttons">
          {namesakes.length > 0 && (
            <Button onClick={() => action.run(() => add(true))}>Replace what I have</Button>
          )}
          <Button kind="primary" onClick={() => action.run(() => add(false))}>
            Keep {found.length > 1 ? `all ${count(found.length, 'duelist')}` : 'this duelist'}
          </Button>
          <Button onClick={() => setFound([])}>Back</Button>
        </div>
      </>
    );
  }
  return (
    <>
      <TextField label="Paste a stat block" rows={7} value={text} onChange={setText} />
      <Button
        kind="primary"
        disabled={!text.trim()}
        onClick={() => action.run(async () => setFound(await understand(text)))}
      >
        Read it
      </Button>
      <Trouble text={action.error} />
      <FileDrop
        label="Or drop or pick a file: a sheet, a spreadsheet's CSV, a Character Manager save or a Foundry export"
        onFiles={(files) =>
          action.run(async () => setFound((await Promise.all(files.map(understandFile))).flat()))
        }
      />
    </>
  );
}
