import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SEATS } from '../../kernel/seat.ts';
import { storyOf } from '../../referee/log.ts';
import { rulesNamed } from '../../rules/index.ts';
import { CarryBack } from '../duel/carry-back.tsx';
import { ReviewScreen } from '../duel/review.tsx';
import { DuelScreen } from '../duel/screen.tsx';
import type { KeptDuel } from '../storage/database.ts';
import { duels } from '../storage/shelves.ts';
import { LocalTable } from '../table/local.ts';
import { Page } from '../ui/page.tsx';

export function LocalDuelPage({ id, reviewing }: { id: string; reviewing: boolean }): JSX.Element | null {
  const kept = duels.find(id);
  if (kept) return <LocalDuel kept={kept} reviewing={reviewing} />;
  return (
    duels.items.value && (
      <Page title="No such duel here">
        <p>
          It has been deleted, or was started in another browser.{' '}
          <a href="#/duels">See the duels kept in this one.</a>
        </p>
      </Page>
    )
  );
}

function LocalDuel({ kept, reviewing }: { kept: KeptDuel; reviewing: boolean }): JSX.Element {
  const [table] = useState(() => new LocalTable(kept));
  useEffect(() => table.follow(kept), [kept]);
  const duel = table.duel.value;
  const { setup, bout, result } = duel;
  if (reviewing) return <ReviewScreen table={table} story={storyOf(duel, 'gm')} />;
  const returning = SEATS.filter((seat) => setup.players[seat] === 'person').map((seat) => ({
    duelist: bout.duelists[seat],
    award: result?.awards[seat] ?? 0,
    source: kept.sources?.[seat],
    original: setup.sheets[seat],
  }));
  return (
    <DuelScreen table={table} sight={table.sight.value} practice={kept.practice}>
      {result && !kept.practice && returning.length > 0 && (
        <CarryBack
          rules={rulesNamed(setup.rules)}
          returning={returning}
          carried={kept.carried}
          onDone={(carried) => duels.put({ ...kept, carried }, kept.revision)}
        />
      )}
    </DuelScreen>
  );
}
