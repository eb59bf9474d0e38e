import { plain } from '../../common/words.ts';
import type { Viewer } from '../../game/seat.ts';
import type { Setup } from '../../game/setup.ts';
import { nextViewer, soleViewer } from '../../host/seating.ts';
import { actorName, type Duel } from '../../referee/duel.ts';
import { storyOf } from '../../referee/log.ts';
import { toldLines } from '../../text/transcript.ts';
import type { Output } from '../output.ts';
import type { Terminal } from '../terminal.ts';

/** After the screen is cleared, this many earlier events are told again, for context. */
const RECAP = 3;

/** Tells a duel as it goes, to whoever is looking. */
export class Screen {
  private readonly out: Output | null;
  private readonly terminal: () => Terminal;
  private readonly seen = new Map<Viewer, number>();
  viewer: Viewer;

  constructor(out: Output | null, terminal: () => Terminal, setup: Setup) {
    this.out = out;
    this.terminal = terminal;
    this.viewer = soleViewer(setup) ?? 'audience';
  }

  catchUp(duel: Duel, recap: number = 0): void {
    const story = storyOf(duel, this.viewer);
    const news = story.slice(Math.max(0, (this.seen.get(this.viewer) ?? 0) - recap));
    this.seen.set(this.viewer, story.length);
    const { out } = this;
    for (const told of news) out?.print(toldLines(told, out.markup));
  }

  /** Gives the screen to whoever a prompt is for, if it or something that they have yet to read is secret. */
  turnTo(duel: Duel): Promise<void> {
    return this.handOver(duel, nextViewer(duel, this.viewer, this.seen));
  }

  /** Pauses, and clears the screen of one viewer's secrets before it shows the next one's. */
  async handOver(duel: Duel, next: Viewer): Promise<void> {
    if (next === this.viewer) return;
    const terminal = this.terminal();
    const whom = next === 'audience' ? 'everyone' : plain(actorName(duel, next));
    terminal.out.print();
    if (this.viewer !== 'audience')
      await terminal.line(`Press Enter to clear the screen, then show it to ${whom}. `);
    if (this.viewer !== 'audience') terminal.clear();
    if (next !== 'audience') {
      await terminal.line(`${whom}: press Enter when only you can see the screen. `);
      terminal.clear();
    }
    this.viewer = next;
    this.catchUp(duel, RECAP);
  }
}
