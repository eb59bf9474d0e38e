import { Refusal } from '../common/refusal.ts';
import { listed, plain, quoted } from '../common/words.ts';
import type { Answer, Option, Prompt, PromptBase } from '../game/prompt.ts';
import { SEATS, type Seat } from '../game/seat.ts';

export const LONGEST_TEXT = 500;

/** A prompt, and what answering it does. It is worked out from the state, and never stored. */
export interface PendingPrompt {
  readonly prompt: Prompt;
  take(answer: Answer): void;
}

/** An option, and what taking it does. */
export interface OptionWithAction extends Option {
  take(): void;
}

/** The questions that the duel waits on, or nothing where it has moved on. */
export type Waiting = PendingPrompt[] | undefined;

/** Lets both duelists work through their own steps at once. */
export function both(step: (seat: Seat) => Waiting): Waiting {
  const questions = SEATS.flatMap((seat) => step(seat) ?? []);
  return questions.length ? questions : undefined;
}

export function optionOf({ take: _, ...option }: OptionWithAction): Option {
  return option;
}

export function askOne(
  asked: PromptBase,
  choices: readonly OptionWithAction[],
  usual?: string,
): PendingPrompt[] {
  const options = choices.map(optionOf);
  const ids = options.map(({ id }) => id);
  const take = (answer: Answer): void => {
    const choice = choices.find(({ id }) => 'pick' in answer && id === answer.pick);
    if (choice) choice.take();
    else
      throw badAnswer(
        `${'pick' in answer ? `${quoted(answer.pick)} is not a choice here` : 'This calls for one pick'}. Choose ${listed(ids, 'or')}.`,
      );
  };
  return [
    {
      prompt: { shape: 'one', options, usual: ids.find((id) => id === usual) ?? ids[0] ?? '', ...asked },
      take,
    },
  ];
}

export function askSeveral(
  asked: PromptBase,
  options: readonly Option[],
  amount: number,
  then: (ids: string[]) => void,
): PendingPrompt[] {
  const ids = options.map(({ id }) => id);
  const take = (answer: Answer): void => {
    const picks = 'picks' in answer ? answer.picks : [];
    const valid = ids.filter((id) => picks.includes(id));
    if (valid.length !== amount || picks.length !== amount) {
      throw badAnswer(
        `Choose exactly ${amount} of these: ${listed(
          options.map(({ label }) => label),
          'or',
        )}.`,
      );
    }
    then(valid);
  };
  return [{ prompt: { ...asked, shape: 'several', options, count: amount }, take }];
}

export function askNumber(
  asked: PromptBase,
  limits: { min: number; max: number; usual: number },
  then: (value: number) => void,
): PendingPrompt[] {
  const take = (answer: Answer): void => {
    const value = 'number' in answer ? answer.number : Number.NaN;
    if (!Number.isInteger(value) || value < limits.min || value > limits.max) {
      throw badAnswer(`Give a whole number from ${limits.min} to ${limits.max}.`);
    }
    then(value);
  };
  return [{ prompt: { ...asked, shape: 'number', ...limits }, take }];
}

export function askText(asked: PromptBase, usual: string, then: (text: string) => void): PendingPrompt[] {
  const take = (answer: Answer): void => then(checkText('text' in answer ? answer.text : ''));
  return [{ prompt: { ...asked, shape: 'text', usual }, take }];
}

export function askSheet(asked: PromptBase, then: (sheet: unknown) => void): PendingPrompt[] {
  const take = (answer: Answer): void => {
    if ('sheet' in answer) then(answer.sheet);
    else throw badAnswer("This calls for a duelist's sheet.");
  };
  return [{ prompt: { ...asked, shape: 'sheet' }, take }];
}

export function checkText(typed: string): string {
  const text = plain(typed).trim();
  if (!text) throw badAnswer('This cannot be left blank.');
  if (text.length > LONGEST_TEXT)
    throw badAnswer(`That is ${text.length} characters long, and the most is ${LONGEST_TEXT}.`);
  return text;
}

export function badAnswer(message: string): Refusal {
  return new Refusal('bad-answer', message);
}
