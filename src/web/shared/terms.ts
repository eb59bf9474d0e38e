import { TERMS_IN_WORDS } from '../../game/setup.ts';
import type { Lobby } from '../../host/api.ts';
import { rulesInWords } from '../../text/rules.ts';

export function termsOf({ rules, terms, options, gm, openDice }: Lobby): string {
  const who = gm
    ? 'There is a game master, who sees both sheets.'
    : 'There is no game master, so nobody sees both sheets.';
  return `A duel ${TERMS_IN_WORDS[terms]}, under ${rulesInWords(rules, options)}. ${who}${openDice ? ' Every roll is made in the open.' : ''}`;
}
