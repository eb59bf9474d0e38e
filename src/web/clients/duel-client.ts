import type { ReadonlySignal } from '@preact/signals';
import type { Advice } from '../../analysis/advice/advice.ts';
import type { Prompt } from '../../game/prompt.ts';
import type { Actor, Viewer } from '../../game/seat.ts';
import type { Input } from '../../referee/input.ts';
import type { Told } from '../../referee/log.ts';
import type { WayOn } from '../../referee/records/rewind.ts';
import type { NumberedPrompt, View } from '../../referee/view.ts';
import type { OutdatedNotice } from '../../text/outdated.ts';

/** What is on the screen. */
export interface DuelSnapshot {
  readonly view: View;
  readonly story: readonly Told[];
  /** The prompt for whoever is looking. */
  readonly prompt: NumberedPrompt | null;
  /** The other duelist's, where both declare for a contest at this screen. */
  readonly beside?: NumberedPrompt & { readonly shape: 'one' };
  readonly undoable: boolean;
  /** Set if a rule has changed under the duel, which then takes no moves. */
  readonly outdated: OutdatedNotice | null;
  /** Those who may add a line to the story from this screen. */
  readonly speakers: readonly Actor[];
  /** Whether two players pass this device between them. */
  readonly isPassed: boolean;
  /** On a shared device, who should look next. */
  readonly passTo: Viewer | null;
}

/** A duel as the screens know it, whether it is on this device or on a server. */
export interface DuelClient {
  readonly id: string;
  /** The page's path. */
  readonly path: string;
  readonly snapshot: ReadonlySignal<DuelSnapshot | null>;
  /** Whether the game master's last word is at this screen. */
  readonly mayRule: boolean;
  send(input: Input): Promise<void>;
  rewind(way: WayOn): Promise<void>;
  advise(prompt: Prompt, signal: AbortSignal): Promise<Advice>;
  /** The saved duel, for those who may see both sheets. */
  record?(): Promise<string>;
  /** The dice that these answers would call for, where they may be typed on the same screen. */
  diceAfter?(input: Input, beside?: Input): Prompt | undefined;
  pass?(): void;
  /** The story that may be posted, where that is not the one on the screen. */
  publicStory?(): readonly Told[];
}
