import { count } from '../common/words.ts';
import type { Declaration } from '../game/prompt.ts';
import type { Choice } from '../referee/question.ts';

/** `plain`, `raise-2`, `void` or `void-raise-2`. */
export function declarationId({ raises, point }: Declaration): string {
  return [...(point ? ['void'] : []), ...(raises ? [`raise-${raises}`] : [])].join('-') || 'plain';
}

/** "a Void point and 2 Raises", or nothing for a plain roll. */
export function declarationInWords({ raises, point }: Declaration): string {
  return [...(point ? ['a Void point'] : []), ...(raises ? [count(raises, 'Raise')] : [])].join(' and ');
}

export function raiseChoice(
  declares: Declaration,
  leadsTo: string,
  take: () => void,
  verb: string = 'Roll',
): Choice {
  const extras = declarationInWords(declares);
  return {
    id: declarationId(declares),
    label: extras ? `${verb} with ${extras}` : verb,
    leadsTo,
    declares,
    take,
  };
}
