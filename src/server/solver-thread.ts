import { advise } from '../analysis/advice.ts';
import { complete } from '../analysis/progress.ts';
import { type Review, review } from '../analysis/review.ts';
import type { Prompt } from '../game/prompt.ts';
import type { Viewer } from '../game/seat.ts';
import type { History } from '../referee/log.ts';
import type { View } from '../referee/view.ts';

export const tasks = {
  advise: ([view, prompt]: [View, Prompt]): ReturnType<typeof advise> => advise(view, prompt),
  review: ([history, viewer]: [History, Viewer]): Review => complete(review(history, viewer)),
};

export type Tasks = typeof tasks;

export default function run({ name, args }: { name: keyof Tasks; args: never }): unknown {
  return tasks[name](args);
}
