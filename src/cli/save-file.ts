import { existsSync, readFileSync } from 'node:fs';
import { Refusal } from '../common/refusal.ts';
import { slug } from '../common/words.ts';
import { SEATS } from '../game/seat.ts';
import type { Duel } from '../referee/duel.ts';
import { LARGEST_RECORD, readRecord, writeRecord } from '../referee/records/file.ts';
import type { DuelRecord } from '../referee/records/record.ts';
import { namingFileInErrors, readBytes } from './files.ts';
import { createFile, createUnderFreeName, replaceFile } from './write-file.ts';

const ENDING = '.duel.json';

/** The file that one duel is kept in. It writes over nothing but what it last read or wrote itself. */
export class SaveFile {
  path: string;
  private written: string;

  private constructor(path: string, written: string) {
    this.path = path;
    this.written = written;
  }

  /** Starts a new file, at the path given or else under a free name made from the duelists'. */
  static create(duel: Duel, path?: string): SaveFile {
    const text = writeRecord(duel);
    if (path === undefined) {
      const names = SEATS.map((seat) => slug(duel.state.duelists[seat].name).slice(0, 30) || seat);
      return new SaveFile(createUnderFreeName(names.join('-vs-'), ENDING, text), text);
    }
    SaveFile.checkFree(path);
    namingFileInErrors(path, () => createFile(path, text));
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
    return namingFileInErrors(path, () => {
      const text = new TextDecoder().decode(readBytes(path, LARGEST_RECORD));
      return { file: new SaveFile(path, text), record: readRecord(text) };
    });
  }

  /** If something else has changed the file meanwhile, the duel moves to a new one, and `path` says which. */
  save(duel: Duel): void {
    const text = writeRecord(duel);
    try {
      namingFileInErrors(this.path, () => {
        if (!existsSync(this.path)) createFile(this.path, text);
        else if (new TextDecoder().decode(readFileSync(this.path)) === this.written)
          replaceFile(this.path, text);
        else this.path = createUnderFreeName(this.path.replace(/(\.duel)?\.json$/, ''), ENDING, text);
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const kept =
        'The last move could not be saved, so it has not been made. The file is as it was before it.';
      throw new Refusal(error.code, `${error.message} ${kept}`);
    }
    this.written = text;
  }
}
