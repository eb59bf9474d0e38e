import { newId } from '../storage/database.ts';

/** Over HTTP/1.1 a browser makes only six connections to a server, for all its tabs, and a stream holds one. */
const MOST_STREAMS = 3;

/** Shares the streams out between a browser's tabs: they go to those that were used last, and are in view. */
export class StreamShare {
  private readonly id = newId();
  private readonly tabs = new BroadcastChannel('iaijutsu-streams');
  private readonly usedSince = new Set<string>();

  constructor(onLost: () => void) {
    this.tabs.onmessage = ({ data }: MessageEvent<string>) => {
      const had = this.isOurs;
      this.usedSince.add(data);
      if (had && !this.isOurs) onLost();
    };
  }

  get isOurs(): boolean {
    return !document.hidden && this.usedSince.size < MOST_STREAMS;
  }

  take(): void {
    this.usedSince.clear();
    this.tabs.postMessage(this.id);
  }

  close(): void {
    this.tabs.close();
  }
}
