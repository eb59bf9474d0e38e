import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Advice } from '../../analysis/advice.ts';
import type { Review } from '../../analysis/review.ts';
import { d10From, secureRandom } from '../../dice/random.ts';
import type { Answer, Prompt } from '../../game/prompt.ts';
import { ACTORS, type Viewer } from '../../game/seat.ts';
import { TERMS_IN_WORDS } from '../../game/setup.ts';
import { withDiceRolled } from '../../referee/autoplay.ts';
import { apply, type Duel } from '../../referee/duel.ts';
import { type Input, makerOf } from '../../referee/input.ts';
import { type Entry, type History, storyOf, type Told, undoable } from '../../referee/log.ts';
import { readRecord, restore, writeRecord } from '../../referee/record.ts';
import { forcedInput, nextPrompt, nextViewer, soleViewer } from '../../referee/seating.ts';
import { viewOf } from '../../referee/view.ts';
import { rulesNamed } from '../../rules/index.ts';
import { messageOf, notify } from '../notices.ts';
import { lanes } from '../solver/client.ts';
import { newId } from '../storage/database.ts';
import type { KeptDuel } from '../storage/kept.ts';
import { duels } from '../storage/shelves.ts';
import { fileOf } from './duel-file.ts';
import type { Sight, Table } from './table.ts';

const d10 = d10From(secureRandom);

function summary(
  duel: Duel,
  shelved: readonly Entry[],
): Pick<KeptDuel, 'record' | 'title' | 'state' | 'finished' | 'isPassed'> {
  const { setup, result, state } = duel;
  const outcome = result
    ? (storyOf(duel, 'audience').findLast(({ tone }) => tone === 'result')?.text ?? '')
    : 'Still going.';
  return {
    record: writeRecord(duel, shelved),
    title: `${state.duelists.a.sheet.name} against ${state.duelists.b.sheet.name}`,
    state: `${rulesNamed(setup.rules).name}, ${TERMS_IN_WORDS[state.terms]}. ${outcome}`,
    finished: result !== null,
    isPassed: soleViewer(setup) === null,
  };
}

export function isKept(duel: Duel, shelved: readonly Entry[]): boolean {
  const text = writeRecord(duel, shelved);
  // Reading puts the keys in one order.
  const asRead = (record: string): string => JSON.stringify(readRecord(record));
  return (duels.items.value ?? []).some(
    ({ record }) => record.length === text.length && asRead(record) === asRead(text),
  );
}

/** Keeps a new duel in this browser, and gives its id. */
export async function keepDuel(
  duel: Duel,
  extras: Pick<KeptDuel, 'sources' | 'practice' | 'origin'> = {},
  shelved: readonly Entry[] = [],
): Promise<string> {
  const id = newId();
  await duels.put({ id, ...summary(duel, shelved), ...extras });
  return id;
}

/** A duel that is refereed on this device. A move is stored before it is shown. */
export class LocalTable implements Table {
  readonly id: string;
  readonly path: string;
  readonly mayRule = true;
  readonly duel: Signal<Duel>;
  readonly sight: ReadonlySignal<Sight>;
  private readonly viewer: Signal<Viewer>;
  private readonly read = new Map<Viewer, number>();
  private kept: KeptDuel;
  private storing: Promise<boolean> = Promise.resolve(true);
  private shelved: readonly Entry[] = [];

  constructor(kept: KeptDuel) {
    this.id = kept.id;
    this.path = `duel/${kept.id}`;
    this.kept = kept;
    this.duel = signal(this.open(kept));
    this.viewer = signal(soleViewer(this.duel.value.setup) ?? 'audience');
    this.sight = computed(() => this.look());
    this.carryOn();
  }

  /** Takes up what another tab has done. */
  follow(kept: KeptDuel): void {
    if (kept.revision <= this.kept.revision) return;
    const moved = kept.record !== this.kept.record;
    this.kept = kept;
    if (!moved) return;
    this.duel.value = this.open(kept);
    this.carryOn();
  }

  async send(input: Input): Promise<void> {
    await this.storing;
    const stored = await this.commit(apply(this.duel.value, input));
    if (!stored)
      notify('This duel had moved on in another tab, so that move was not made. This is where it stands.');
    this.carryOn();
  }

  advise(prompt: Prompt, unwanted: AbortSignal): Promise<Advice> {
    const { setup } = this.duel.value;
    const view = viewOf(this.duel.value, soleViewer(setup) ?? prompt.actor);
    return lanes.duel.run((solver) => solver.advise(view, prompt), unwanted);
  }

  review(viewer: Viewer, unwanted: AbortSignal): Promise<Review> {
    const { setup, opening, log, result }: History = this.duel.value;
    return lanes.slow.run((solver) => solver.review({ setup, opening, log, result }, viewer), unwanted);
  }

  async record(): Promise<string> {
    return fileOf(this.kept);
  }

  diceAfter(input: Input): Prompt | undefined {
    const { setup } = this.duel.value;
    const by = makerOf(input);
    if (!setup.open || by === 'gm' || !setup.realDice[by]) return undefined;
    return apply(this.duel.value, input).prompts.find(
      (prompt) => prompt.actor === by && prompt.shape === 'dice' && prompt.dice.pool.rolled > 0,
    );
  }

  /** One duelist's secrets are put away before the next one's are shown. */
  pass(): void {
    const { story, passTo } = this.sight.value;
    this.read.set(this.viewer.value, story.length);
    this.viewer.value = this.viewer.value === 'audience' ? (passTo ?? 'audience') : 'audience';
  }

  publicStory(): readonly Told[] {
    return storyOf(this.duel.value, 'audience');
  }

  private look(): Sight {
    const [duel, viewer] = [this.duel.value, this.viewer.value];
    const next = soleViewer(duel.setup) ?? nextViewer(duel, viewer, this.read);
    const people = ACTORS.filter((actor) => actor === 'gm' || duel.setup.players[actor] === 'person');
    const byPerson = duel.prompts.filter(({ actor }) => people.includes(actor));
    const prompt = next === viewer ? nextPrompt({ ...duel, prompts: byPerson }, viewer) : undefined;
    return {
      view: viewOf(duel, viewer),
      story: storyOf(duel, viewer),
      prompt: prompt ? { ...prompt, number: duel.numbers[prompt.actor] } : null,
      undoable: undoable(duel) !== null,
      speakers: viewer === 'a' || viewer === 'b' ? [viewer] : people,
      isPassed: soleViewer(duel.setup) === null,
      passTo: next === viewer ? null : next,
    };
  }

  private open({ record }: KeptDuel): Duel {
    const { duel, shelved, warning } = restore(readRecord(record));
    if (warning) notify(warning);
    this.shelved = shelved;
    return duel;
  }

  private commit(moved: Duel): Promise<boolean> {
    const duel = withDiceRolled(moved, d10, forcedInput);
    const before = this.kept;
    this.kept = { ...before, ...summary(duel, this.shelved), revision: before.revision + 1 };
    this.storing = duels.put(this.kept, before.revision).then((stored) => {
      if (!stored) this.kept = duels.find(before.id) ?? before;
      this.duel.value = stored ? duel : this.open(this.kept);
      return stored;
    });
    return this.storing;
  }

  /** Makes the program's moves, for as long as it has any. */
  private async carryOn(): Promise<void> {
    const [duel, { revision }] = [this.duel.value, this.kept];
    try {
      if (withDiceRolled(duel, d10, forcedInput) !== duel) await this.commit(duel);
      else {
        const prompt = duel.prompts.find(
          ({ actor, shape }) => shape !== 'dice' && actor !== 'gm' && duel.setup.players[actor] !== 'person',
        );
        const answer =
          prompt &&
          (await lanes.duel.run<Answer | null>((solver) =>
            solver.computer(viewOf(duel, prompt.actor), prompt),
          ));
        // If someone has moved meanwhile, their move has set this going afresh.
        if (!answer || this.kept.revision !== revision) return;
        await this.commit(apply(duel, { type: 'answer', by: prompt.actor, answer, auto: true }));
      }
      await this.carryOn();
    } catch (error) {
      notify(messageOf(error));
    }
  }
}
