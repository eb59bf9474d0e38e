import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Advice } from '../../analysis/advice/advice.ts';
import type { Review } from '../../analysis/advice/review.ts';
import { d10From, secureRandom } from '../../dice/random.ts';
import { countOf } from '../../dice/throw.ts';
import type { Prompt } from '../../game/prompt.ts';
import { ACTORS, type Viewer } from '../../game/seat.ts';
import { TERMS_IN_WORDS } from '../../game/setup.ts';
import { AutoPlayer, type DiceSource, withDiceRolled } from '../../host/auto-player.ts';
import { declaredBeside, toBoth } from '../../host/both-at-once.ts';
import { nextPrompt, nextViewer, soleViewer } from '../../host/seating.ts';
import { apply } from '../../referee/apply.ts';
import { type Duel, startDuel } from '../../referee/duel.ts';
import { type Input, makerOf } from '../../referee/input.ts';
import { type History, storyOf, type Told, undoable } from '../../referee/log.ts';
import { readRecord, writeRecord } from '../../referee/records/file.ts';
import { rewind, type WayOn } from '../../referee/records/rewind.ts';
import type { SetupRequest } from '../../referee/setup.ts';
import { rollsByHand } from '../../referee/state.ts';
import { viewOf } from '../../referee/view.ts';
import { rulesNamed } from '../../rules/index.ts';
import { outdatedNotice } from '../../text/outdated.ts';
import { dismiss, messageOf, notify } from '../notices.ts';
import { workers } from '../solver/client.ts';
import { newId } from '../storage/database.ts';
import type { StoredDuel } from '../storage/kept.ts';
import { duels } from '../storage/stores.ts';
import { yieldToBrowser } from '../ui/yield-to-browser.ts';
import type { DuelClient, DuelSnapshot } from './duel-client.ts';
import { fileOf } from './duel-file.ts';
import { duelAfter, duelFrom } from './replaying.ts';

export const ROLLING: DiceSource = { d10: d10From(secureRandom), oneScreen: true };

const OVERTAKEN =
  'This duel had moved on in another tab, so that move was not made. This is where it stands.';

function summary(duel: Duel): Pick<StoredDuel, 'record' | 'title' | 'state' | 'finished' | 'isPassed'> {
  const { setup, result, state } = duel;
  const outcome = result
    ? (storyOf(duel, 'audience').findLast(({ tone }) => tone === 'result')?.text ?? '')
    : 'Still going.';
  return {
    record: writeRecord(duel),
    title: `${state.duelists.a.sheet.name} against ${state.duelists.b.sheet.name}`,
    state: `${rulesNamed(setup.rules).name}, ${TERMS_IN_WORDS[state.terms]}. ${outcome}`,
    finished: result !== null,
    isPassed: soleViewer(setup) === null,
  };
}

/** Whether this very duel is here, in whichever version of the format. */
export function isKept(duel: Duel): boolean {
  const { title, record } = summary(duel);
  // Reading puts the keys in one order.
  const moves = (text: string): string => {
    const { setup, log } = readRecord(text);
    return JSON.stringify([setup.sheets, setup.rules, setup.terms, log.map(({ input }) => input)]);
  };
  return (duels.items.value ?? []).some(
    (kept) => kept.title === title && moves(kept.record) === moves(record),
  );
}

/** Keeps a duel in this browser as it is, and gives its id. */
export async function keepDuel(
  duel: Duel,
  extras: Pick<StoredDuel, 'sources' | 'practice' | 'origin' | 'bout'>,
  id: string = newId(),
): Promise<string> {
  await duels.put({ id, ...summary(duel), ...extras });
  return id;
}

/** Starts a duel in this browser, and gives its id. */
export async function beginDuel(
  request: SetupRequest,
  extras: Pick<StoredDuel, 'sources' | 'practice'>,
): Promise<string> {
  await yieldToBrowser();
  const duel = withDiceRolled(startDuel(request), ROLLING);
  await yieldToBrowser();
  return keepDuel(duel, extras);
}

/** A duel that is refereed on this device. A move is stored before it is shown. */
export class LocalDuelClient implements DuelClient {
  readonly id: string;
  readonly path: string;
  readonly mayRule = true;
  readonly duel: Signal<Duel>;
  readonly snapshot: ReadonlySignal<DuelSnapshot>;
  private readonly viewer: Signal<Viewer>;
  private readonly read = new Map<Viewer, number>();
  private readonly check: (next: Duel) => void;
  private kept: StoredDuel;
  private storing: Promise<boolean> | null = null;
  private readonly autoPlayer = new AutoPlayer({
    ...ROLLING,
    // Whoever is storing a move sets the loop going again afterwards.
    duel: () => (this.storing ? null : this.duel.peek()),
    commit: (duel) => this.commit(duel),
    ranking: (view, prompt) => workers.duel.run((solver) => solver.ranking(view, prompt)),
  });

  /** `check` throws if a person's move may not stand. */
  constructor(kept: StoredDuel, duel: Duel, check: (next: Duel) => void) {
    this.check = check;
    this.id = kept.id;
    this.path = `duel/${kept.id}`;
    this.kept = kept;
    this.duel = signal(duel);
    this.viewer = signal(soleViewer(this.duel.value.setup) ?? 'audience');
    this.snapshot = computed(() => this.look());
    this.carryOn();
  }

  /** Takes up what another tab has done. */
  async follow(kept: StoredDuel): Promise<void> {
    while (this.storing) await this.storing;
    const isNewer = (): boolean => kept.revision > this.kept.revision;
    const duel = isNewer() && kept.record !== this.kept.record ? await duelFrom(kept.record) : null;
    if (!isNewer()) return;
    this.kept = kept;
    if (!duel) return;
    this.show(duel);
    this.carryOn();
  }

  send(input: Input): Promise<void> {
    return this.enter((duel) => {
      const both =
        input.type === 'answer' &&
        toBoth(
          duel,
          duel.prompts.find(({ actor }) => actor === input.by),
        );
      if (!both || !('pick' in input.answer)) return duelAfter(duel, input);
      const { first, second } = both.answersFor(input.answer.pick);
      const answered = apply(duel, { ...input, answer: { pick: first } });
      return second ? apply(answered, second) : answered;
    });
  }

  rewind(way: WayOn): Promise<void> {
    return this.enter((duel) => rewind(duel, way));
  }

  advise(shown: Prompt, signal: AbortSignal): Promise<Advice> {
    const { setup, prompts } = this.duel.value;
    const prompt = prompts.find(({ actor }) => actor === shown.actor) ?? shown;
    const view = viewOf(this.duel.value, soleViewer(setup) ?? prompt.actor);
    return workers.duel.run((solver) => solver.advise(view, prompt), signal);
  }

  review(viewer: Viewer, signal: AbortSignal): Promise<Review> {
    const { setup, opening, log, result }: History = this.duel.value;
    return workers.slow.run((solver) => solver.review({ setup, opening, log, result }, viewer), signal);
  }

  async record(): Promise<string> {
    return fileOf(this.kept);
  }

  diceAfter(input: Input, beside?: Input): Prompt | undefined {
    const { setup, state } = this.duel.value;
    const by = makerOf(input);
    if (!setup.open || by === 'gm' || !rollsByHand(state.sitters[by])) return undefined;
    // In a contest the dice are entered in the order of the seats.
    const next = nextPrompt(apply(beside ? apply(this.duel.value, beside) : this.duel.value, input), 'gm');
    return next?.actor === by && next.shape === 'dice' && countOf(next.dice) > 0 ? next : undefined;
  }

  pass(): void {
    this.viewer.value = this.snapshot.value.passTo ?? this.viewer.value;
  }

  publicStory(): readonly Told[] {
    return storyOf(this.duel.value, 'audience');
  }

  /** A duelist's secrets are put away as soon as the next move is another's. What is new to him waits for his next turn. */
  private show(duel: Duel): void {
    const viewer = this.viewer.value;
    this.read.set(viewer, this.snapshot.value.story.length);
    batch(() => {
      this.duel.value = duel;
      if (!soleViewer(duel.setup) && nextViewer(duel, viewer, this.read) !== viewer)
        this.viewer.value = 'audience';
    });
  }

  private look(): DuelSnapshot {
    const [duel, viewer] = [this.duel.value, this.viewer.value];
    const next = soleViewer(duel.setup) ?? nextViewer(duel, viewer, this.read);
    const people = ACTORS.filter((actor) => actor === 'gm' || duel.state.sitters[actor].player === 'person');
    const own = next === viewer ? nextPrompt(duel, viewer) : undefined;
    const prompt = toBoth(duel, own)?.prompt ?? own;
    const beside = declaredBeside(duel, own);
    return {
      view: viewOf(duel, viewer),
      story: storyOf(duel, viewer),
      prompt: prompt ? { ...prompt, number: duel.numbers[prompt.actor] } : null,
      beside: beside && { ...beside, number: duel.numbers[beside.actor] },
      undoable: !duel.outdated && undoable(duel) !== null,
      outdated: outdatedNotice(duel, viewer),
      speakers: viewer === 'a' || viewer === 'b' ? [viewer] : people,
      isPassed: soleViewer(duel.setup) === null,
      passTo: next === viewer ? null : next,
    };
  }

  /** Stores what a person's input has led to. */
  private async enter(change: (duel: Duel) => Duel | Promise<Duel>): Promise<void> {
    await yieldToBrowser();
    while (this.storing) await this.storing;
    const before = this.duel.value;
    const changed = await change(before);
    await yieldToBrowser();
    if (this.storing || this.duel.value !== before) return this.enter(change);
    const next = withDiceRolled(changed, ROLLING);
    this.check(next);
    const stored = await this.commit(next);
    if (stored) dismiss({ text: OVERTAKEN });
    else notify(OVERTAKEN);
    this.carryOn();
  }

  private commit(duel: Duel): Promise<boolean> {
    const before = this.kept;
    this.kept = { ...before, ...summary(duel), revision: before.revision + 1 };
    this.storing = duels.put(this.kept, before.revision).then(async (stored) => {
      const kept = stored ? this.kept : (duels.find(before.id) ?? before);
      const shown = stored ? duel : await duelFrom(kept.record);
      await yieldToBrowser();
      this.storing = null;
      this.kept = kept;
      this.show(shown);
      return stored;
    });
    return this.storing;
  }

  private carryOn(): void {
    yieldToBrowser()
      .then(() => this.autoPlayer.play())
      .catch((error: unknown) => notify(messageOf(error)));
  }
}
