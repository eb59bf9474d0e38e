import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { writeFileSync as writeAtomically } from 'atomically';
import { SEATS } from '../kernel/seat.ts';
import type { Duel } from '../referee/duel.ts';
import type { Entry } from '../referee/log.ts';
import { type DuelRecord, LARGEST_RECORD, readRecord, writeRecord } from '../referee/record.ts';
import { Refusal } from '../refusal.ts';
import { slug } from '../words.ts';
import { about, createUnderFreeName, readBytes } from './files.ts';

const ENDING = '.duel.json';

/** The file that one duel is kept in. It writes over nothing but what it last read or wrote itself. */
export class SaveFile {
  path: string;
  shelved: readonly Entry[] = [];
  private written: string;

  private constructor(path: string, written: string) {
    this.path = path;
    this.written = written;
  }

  /** Starts a new file, at the path given or else under a free name made from the duelists'. */
  static create(duel: Duel, path?: string): SaveFile {
    const text = writeRecord(duel);
    if (path === undefined) {
      const names = SEATS.map((seat) => slug(duel.bout.duelists[seat].name).slice(0, 30) || seat);
      return new SaveFile(createUnderFreeName(names.join('-vs-'), ENDING, text), text);
    }
    SaveFile.checkFree(path);
    about(path, () => writeFileSync(path, text, { flag: 'wx' }));
    return new SaveFile(path, text);
  }

  static checkFree(path: string): void {
    if (!existsSync(path)) return;
    throw new Refusal(
      'bad-file',
      `${path} already exists, and is left as it is. Resume it, or give --save another name.`,
    );
  }

  static open(path: string): { file: SaveFile; record: DuelRecord } {
    return about(path, () => {
      const text = new TextDecoder().decode(readBytes(path, LARGEST_RECORD));
      return { file: new SaveFile(path, text), record: readRecord(text) };
    });
  }

  /** If something else has changed the file meanwhile, the duel moves to a new one, and `path` says which. */
  save(duel: Duel): void {
    const text = writeRecord(duel, this.shelved);
    about(this.path, () => {
      const untouched =
        !existsSync(this.path) || new TextDecoder().decode(readFileSync(this.path)) === this.written;
      if (untouched) writeAtomically(this.path, text, { timeout: 200 });
      else this.path = createUnderFreeName(this.path.replace(/(\.duel)?\.json$/, ''), ENDING, text);
    });
    this.written = text;
  }
}
