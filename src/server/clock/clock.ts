import { setTimeout as sleep } from 'node:timers/promises';
import { ACTORS, type Actor } from '../../game/seat.ts';
import { lateInput } from '../../host/lateness.ts';
import { apply } from '../../referee/apply.ts';
import { ApiError } from '../api-error.ts';
import type { Database } from '../database/database.ts';
import type { Room } from '../duels/room.ts';
import { ROLLING, type Rooms } from '../duels/rooms.ts';

const TICK_MS = 200;
/** How often the server notes that it is running. After a crash, players are given back up to this much too. */
const NOTE_MS = 10_000;
/** A tick that is this late means that the computer has been asleep. */
const ASLEEP_MS = 15_000;
const RETRY_MS = 1000;

/** Reminds those who are slow, and moves for those whose time has run out. */
export class Clock {
  private readonly db: Database;
  private readonly rooms: Rooms;
  private readonly onMove: (duel: string) => void;
  private ticked = Date.now();
  private noted = Date.now();
  /** Since when nobody could move, while that time has yet to be given back. */
  private lostSince: number | null;
  private isStopped = false;

  constructor(db: Database, rooms: Rooms, onMove: (duel: string) => void) {
    this.db = db;
    this.rooms = rooms;
    this.onMove = onMove;
    this.lostSince = db.rows<{ seen: number }>('SELECT seen FROM uptime, deadlines LIMIT 1')[0]?.seen ?? null;
    db.onOutage(() => {
      this.lostSince ??= Date.now();
    });
  }

  async run(): Promise<void> {
    while (!this.isStopped)
      await sleep(this.attempt(() => this.tick()) ? TICK_MS : RETRY_MS, undefined, { ref: false });
  }

  /** Notes the moment, so that the next start gives back no more time than was lost. */
  stop(): void {
    this.isStopped = true;
    this.attempt(() => this.note(this.lostSince ?? Date.now()));
  }

  private note(now: number): void {
    const { db } = this;
    if (!this.hasDeadlines()) return;
    db.write(() => db.run('UPDATE uptime SET seen = ?', now));
    this.noted = now;
  }

  private hasDeadlines(): boolean {
    return this.db.read(() => this.db.rows('SELECT 1 FROM deadlines LIMIT 1')).length > 0;
  }

  /** Time while the server was down, asleep or unable to store a move is added to every deadline. */
  private giveBackTime(since: number, now: number): void {
    const { db } = this;
    const lost = Math.max(0, now - since);
    if (this.hasDeadlines()) {
      db.write(() => {
        db.probe();
        db.run('UPDATE deadlines SET due = due + ?, wake = wake + ?', lost, lost);
        db.run('UPDATE uptime SET seen = ?', now);
      });
      this.rooms.reload();
    }
    this.lostSince = null;
  }

  private tick(): void {
    const { db, rooms } = this;
    const now = Date.now();
    if (now - this.ticked > ASLEEP_MS) this.lostSince ??= this.ticked;
    this.ticked = now;
    if (this.lostSince !== null) this.giveBackTime(this.lostSince, now);
    if (now - this.noted > NOTE_MS) this.note(now);
    // A few at a time and in any order, so that neither a crowd nor one faulty duel holds up the rest.
    const woken = db.read(() =>
      db.rows<{ duel: string }>('SELECT duel FROM deadlines WHERE wake <= ? ORDER BY random() LIMIT 10', now),
    );
    for (const { duel } of woken) {
      const room = rooms.find(duel);
      if (room) this.see(room, now);
    }
  }

  private see(room: Room, now: number, lastLate?: Actor): void {
    const { id, duel, orders, deadlines } = room;
    const actor = ACTORS.find((each) => (deadlines[each]?.wake ?? Number.POSITIVE_INFINITY) <= now);
    if (!actor || !duel) return;
    const { [actor]: { due } = { due: now }, ...others } = deadlines;
    const input = due <= now && lateInput(duel, actor, actor === 'gm' ? null : orders[actor], ROLLING.d10);
    const next = this.rooms.change(
      room,
      input
        ? { duel: apply(duel, { ...input, ...(actor === lastLate && { sameTurn: true }) }) }
        : { deadlines: { ...others, ...(due > now && { [actor]: { due, wake: due } }) } },
    );
    // A run of secret questions is answered at one go, so that its length does not show.
    this.see(next, now, actor);
    this.onMove(id);
  }

  private attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      if (!(error instanceof ApiError)) console.error(error);
      return false;
    }
  }
}
