import type { JSX } from 'preact';
import { sum } from '../../../common/lists.ts';
import { keepOf } from '../../../dice/keeps.ts';
import { facesInShort, type SymbolDie, shortFace, symbolsOn } from '../../../dice/symbols.ts';
import type { Option, ShownHand } from '../../../game/prompt.ts';
import { keepId } from '../../../game/symbol-check.ts';
import type { AnswerProps } from '../answering.ts';
import { Choice } from '../choice.tsx';
import { Face } from './face.tsx';

/** The option that comes to the same as these dice. */
function optionFor(
  { dice, kept, tn, isBarred }: ShownHand,
  options: readonly Option[],
  places: readonly number[],
): Option | undefined {
  const diceAt = (some: readonly number[] = []): SymbolDie[] =>
    some.flatMap((at) => dice[at] ?? []).sort((x, y) => shortFace(x).localeCompare(shortFace(y)));
  if (tn === undefined)
    return options.find(({ keeps }) => facesInShort(diceAt(keeps)) === facesInShort(diceAt(places)));
  const id = keepId(kept + sum(diceAt(places).map(keepOf)));
  return places.length || isBarred ? options.find((each) => each.id === id) : undefined;
}

/** Dice to tap, with the likeliest choice already made. */
export function Keep({
  prompt,
  hand,
  unsent,
  enter,
  submit,
}: AnswerProps<'one'> & { hand: ShownHand }): JSX.Element {
  const { dice, limit, isBarred } = hand;
  const usual = prompt.options.find(({ id }) => id === prompt.usual)?.keeps ?? [];
  const places = (unsent.places ?? usual).filter((at) => at < dice.length).slice(-limit);
  const option = optionFor(hand, prompt.options, places);
  const toggle = (at: number): void =>
    enter({ places: places.includes(at) ? places.filter((each) => each !== at) : [...places, at] });
  return (
    <>
      <div class="held">
        {dice.map((die, at) => (
          <button
            key={at}
            type="button"
            aria-pressed={places.includes(at)}
            disabled={isBarred && symbolsOn([die]).strife > 0}
            onClick={() => toggle(at)}
          >
            <Face die={die} />
          </button>
        ))}
      </div>
      <div class="choices" aria-live="polite">
        {option ? (
          <Choice lead option={option} onPick={() => submit(() => ({ pick: option.id }))} />
        ) : (
          <p class="muted">
            {hand.tn === undefined ? 'Tap the dice that are rolled again.' : 'Tap a die to keep it.'}
          </p>
        )}
      </div>
    </>
  );
}
