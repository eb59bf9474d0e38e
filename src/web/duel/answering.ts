import type { Throw } from '../../dice/die.ts';
import type { Answer, Declaration, Prompt } from '../../game/prompt.ts';
import type { View } from '../../referee/view.ts';
import type { DuelClient, DuelSnapshot } from '../clients/duel-client.ts';
import type { SeatChoice } from '../duelists/roster.ts';

/** As much of an answer as has been entered. */
export interface AnswerDraft {
  readonly typed?: string | number;
  readonly picks?: readonly string[];
  readonly declared?: Declaration;
  /** What the other duelist of a contest declares. */
  readonly beside?: Declaration;
  readonly showsRare?: boolean;
  readonly taps?: readonly number[];
  /** Of the symbol dice that are chosen. */
  readonly places?: readonly number[];
  readonly champion?: SeatChoice;
}

export function unsentKey(client: DuelClient, { actor }: Prompt): string {
  return `unsent.${client.id}.${actor}`;
}

/** How the controls for a prompt reach the table. */
export interface AnswerContext {
  readonly view: View;
  readonly unsent: AnswerDraft;
  readonly beside: DuelSnapshot['beside'];
  enter(more: AnswerDraft): void;
  /** `answer` is given lazily, so that a fault in working it out is shown like any refusal. */
  submit(answer: () => Answer | Promise<Answer>, dice?: Throw): void;
  diceAfter(answer: Answer): Prompt | undefined;
}

export type AnswerProps<Shape extends Prompt['shape']> = {
  prompt: Extract<Prompt, { shape: Shape }>;
} & AnswerContext;
