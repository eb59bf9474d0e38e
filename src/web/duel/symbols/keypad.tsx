import type { JSX } from 'preact';
import type { Throw } from '../../../dice/die.ts';
import { facesOfKind, kindsIn, poolInWords, poolOf, type SymbolPool } from '../../../dice/symbols.ts';
import { Button } from '../../ui/controls.tsx';
import { Face } from './face.tsx';

interface KeypadProps {
  readonly pool: SymbolPool;
  /** The number of each face that has been tapped. */
  readonly taps: readonly number[] | undefined;
  onTaps(taps: readonly number[]): void;
  onThrow(thrown: Throw): void;
}

/** Real dice, entered by their faces: ring dice first, and then skill dice. */
export function SymbolKeypad({ pool, taps: all = [], onTaps, onThrow }: KeypadProps): JSX.Element {
  const kinds = kindsIn(pool);
  const taps = all.slice(0, kinds.length);
  const next = kinds[taps.length];
  const left = poolOf(kinds.slice(taps.length).flatMap((kind) => (kind === next ? { kind } : [])));
  return (
    <fieldset class="keypad symbols" aria-label="Real dice. Tap the face of each" tabIndex={-1} data-focus>
      <div class="dice" role="status">
        {taps.map((face, at) => (
          <Face key={at} die={{ kind: kinds[at] ?? 'ring', face }} />
        ))}
        {next && <span class="muted">Tap {poolInWords(left)}</span>}
      </div>
      <div class="keys">
        {facesOfKind(next ?? kinds.at(-1) ?? 'ring').map((die, at) => (
          <Button key={at} disabled={!next} onClick={() => onTaps([...taps, die.face])}>
            <Face die={die} />
          </Button>
        ))}
      </div>
      <div class="buttons">
        <Button disabled={!taps.length} onClick={() => onTaps(taps.slice(0, -1))}>
          Erase
        </Button>
        <Button
          kind="primary"
          disabled={next !== undefined}
          onClick={() => onThrow({ faces: taps.map((face) => [face]) })}
        >
          Done
        </Button>
      </div>
    </fieldset>
  );
}
