import { count, signed } from '../../common/words.ts';
import { isSymbolPool, LEGEND } from '../../dice/symbols.ts';
import { parseThrow } from '../../dice/typed.ts';
import type { Answer, Prompt } from '../../game/prompt.ts';
import type { Setup } from '../../game/setup.ts';
import { badAnswer } from '../../referee/question.ts';
import { rulesNamed } from '../../rules/index.ts';
import { itemsNamed, numberIn, type Terminal } from '../terminal.ts';
import { itemOf, pickOne } from './pick-one.ts';
import { askDuelist, printReading } from './sheets.ts';

/** What asking a prompt needs from the table. */
export interface AskContext<T> {
  readonly terminal: Terminal;
  readonly setup: Setup;
  /** The line about what else can be typed. */
  readonly footer: string;
  /** Tries an answer. A refusal is shown, and the prompt is asked again. */
  submit(answer: Answer): T;
}

export async function askPrompt<T>(prompt: Prompt, asking: AskContext<T>): Promise<T> {
  const { terminal, setup, submit, footer } = asking;
  if (prompt.shape === 'sheet') {
    const reading = await askDuelist(terminal, prompt.text, rulesNamed(setup.rules), setup.options);
    if (setup.open) printReading(terminal.out, reading, setup.rules);
    return submit({ sheet: reading.sheet });
  }
  terminal.question(prompt.text);
  if (prompt.shape === 'one') return submit({ pick: await pickOne(terminal, prompt, footer) });
  if (prompt.shape === 'several')
    terminal.list(prompt.options.map(({ id, label }) => ({ value: id, label })));
  terminal.hint(howToAnswer(prompt));
  terminal.hint(footer);
  return terminal.until(
    (line) => submit(answerFrom(prompt, line)),
    // Enter must not make up what real dice showed.
    prompt.shape === 'number' && prompt.purpose !== 'pull' ? `${prompt.usual}` : undefined,
  );
}

export function askToFinish(terminal: Terminal, footer: string): Promise<null> {
  terminal.question('The duel is over. Press Enter to finish.');
  terminal.hint(footer);
  return terminal.until((line) => {
    if (line) throw badAnswer('Press Enter to finish, or type one of the words above.');
    return null;
  });
}

type Typed = Exclude<Prompt, { shape: 'one' | 'sheet' }>;

function answerFrom(prompt: Typed, line: string): Answer {
  switch (prompt.shape) {
    case 'several':
      return { picks: itemsNamed(prompt.options.map(itemOf), line) };
    case 'number':
      return { number: numberIn(prompt.min, prompt.max)(line) };
    case 'text':
      return { text: line };
    case 'dice':
      return parseThrow(line, prompt.dice);
  }
}

function howToAnswer(prompt: Typed): string {
  switch (prompt.shape) {
    case 'several':
      return `Type ${count(prompt.count, 'number')}.`;
    case 'number':
      return `Type a number from ${prompt.min} to ${prompt.max}.`;
    case 'text':
      return `For example: ${prompt.usual}`;
    case 'dice': {
      if (isSymbolPool(prompt.dice))
        return `Type each die${prompt.dice.ring && prompt.dice.skill ? ', ring dice first' : ''}, as in "St O - X": ${LEGEND}.`;
      const { pool, explodes, emphasis, keepsLowest } = prompt.dice;
      const total =
        prompt.facesOnly || pool.rolled === 1
          ? ''
          : `, or just the total${keepsLowest ? ' of the lowest' : ''}${pool.flat ? ` with the ${signed(pool.flat)}` : ''}`;
      const tens = explodes
        ? ` Roll each ${explodes === 9 ? '9 or ' : ''}10 again and add: a 10 and then a 4 is 14.`
        : '';
      return `Type ${pool.rolled === 1 ? 'what the die shows' : `each of the ${pool.rolled} dice`}${total}.${tens}${emphasis ? ' Reroll each 1 once.' : ''}`;
    }
  }
}
