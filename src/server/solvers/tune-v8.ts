import { setFlagsFromString } from 'node:v8';

export function tuneV8(): void {
  // Left to itself, the heap grows to four times what the solver holds before any of it is collected.
  setFlagsFromString('--heap-growing-percent=40');
  // A solve is over in a second or two, so code that is optimised sooner is worth more than code that is optimised more.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=300');
}
