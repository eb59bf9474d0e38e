import { emptyRounds } from '../../tournament/draw.ts';
import { type Bout, changedBouts, type LiveTournament } from '../../tournament/state.ts';
import type { TournamentViewer } from '../../tournament/view.ts';
import type { Database } from '../database/database.ts';

/** A tournament as it stands in the database. */
export interface HostedTournament {
  readonly id: string;
  readonly live: LiveTournament;
  readonly turnSeconds: number | null;
  /** Whom each link is for, by the hash of its secret. */
  readonly passes: ReadonlyMap<string, TournamentViewer>;
}

type Row = Record<'plan' | 'entrants' | 'seeds', string> & { turn_seconds: number | null };

export function loadTournament(db: Database, id: string): HostedTournament | null {
  const [row] = db.rows<Row>('SELECT * FROM tournaments WHERE id = ?', id);
  if (!row) return null;
  const [plan, entrants, seeds] = [row.plan, row.entrants, row.seeds].map((text) => JSON.parse(text));
  const rounds: (Bout | null)[][] = seeds ? emptyRounds({ plan }, seeds.length) : [];
  for (const { round, place, bout } of db.rows<{ round: number; place: number; bout: string }>(
    'SELECT * FROM bouts WHERE tournament = ?',
    id,
  ))
    rounds[round]?.splice(place, 1, JSON.parse(bout));
  const passes = db.rows<{ hash: string; holder: string }>('SELECT * FROM passes WHERE tournament = ?', id);
  return {
    id,
    live: { plan, entrants, seeds, rounds },
    turnSeconds: row.turn_seconds,
    passes: new Map(passes.map(({ hash, holder }) => [hash, JSON.parse(holder)])),
  };
}

/** Stores only what differs, so that a bout costs as little in a large tournament as in a small one. */
export function storeTournament(
  db: Database,
  before: HostedTournament | null,
  { id, live, turnSeconds, passes }: HostedTournament,
): void {
  const field = (): string[] => [JSON.stringify(live.entrants), JSON.stringify(live.seeds)];
  if (!before)
    db.run(
      'INSERT INTO tournaments VALUES (?, ?, ?, ?, ?, ?)',
      id,
      new Date().toISOString(),
      JSON.stringify(live.plan),
      turnSeconds,
      ...field(),
    );
  else if (live.entrants !== before.live.entrants || live.seeds !== before.live.seeds)
    db.run('UPDATE tournaments SET entrants = ?, seeds = ? WHERE id = ?', ...field(), id);
  for (const { place, after } of changedBouts(before?.live ?? live, live)) {
    if (after)
      db.run(
        'INSERT OR REPLACE INTO bouts VALUES (?, ?, ?, ?)',
        id,
        place.round,
        place.index,
        JSON.stringify(after),
      );
    else
      db.run(
        'DELETE FROM bouts WHERE tournament = ? AND round = ? AND place = ?',
        id,
        place.round,
        place.index,
      );
  }
  if (passes === before?.passes) return;
  for (const [hash, holder] of passes)
    if (!before?.passes.has(hash))
      db.run('INSERT OR REPLACE INTO passes VALUES (?, ?, ?)', id, JSON.stringify(holder), hash);
}

export function deleteTournament(db: Database, id: string): void {
  for (const table of ['bouts', 'passes']) db.run(`DELETE FROM ${table} WHERE tournament = ?`, id);
  db.run('DELETE FROM tournaments WHERE id = ?', id);
}
