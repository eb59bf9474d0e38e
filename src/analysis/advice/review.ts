import { sum } from '../../common/lists.ts';
import { Refusal } from '../../common/refusal.ts';
import { count } from '../../common/words.ts';
import { hasOneAnswer } from '../../game/prompt.ts';
import { type Pair, pair, type Seat, type Viewer } from '../../game/seat.ts';
import { type Duel, restartDuel } from '../../referee/duel.ts';
import { isCeremony } from '../../referee/flow.ts';
import type { Input } from '../../referee/input.ts';
import { type History, type LogEntry, movesInForce, notUndone, storyByEntry } from '../../referee/log.ts';
import { replayedAsRecorded } from '../../referee/records/replay.ts';
import { viewOf } from '../../referee/view.ts';
import type { Work } from '../progress.ts';
import { type AdvisedOption, advise, ranking } from './advice.ts';

/** Each grade, and the least cost in score that earns it. */
const GRADES = { blunder: 0.12, mistake: 0.05, inaccuracy: 0.02, fine: 0.005, best: 0 } as const;

export type Grade = keyof typeof GRADES | 'concession';

export interface Decision {
  /** How many lines of the viewer's story come before it. */
  readonly moment: number;
  readonly seat: Seat;
  readonly question: string;
  readonly chosen: AdvisedOption;
  readonly best: AdvisedOption;
  /** The score given away, judged on what that seat knew. */
  readonly cost: number;
  readonly grade: Grade;
  /** A's score just before it, as well as the viewer can know it. */
  readonly scoreOfA: number;
}

export interface Review {
  readonly names: Pair<string>;
  readonly decisions: readonly Decision[];
  /** What each duelist's decisions cost in all, leaving out a concession. */
  readonly cost: Pair<number>;
  /** Says so if only a part of the duel could be graded. */
  readonly note: string | null;
}

const PARTLY =
  "A rule has changed since this duel was fought, so it is graded only as far as today's rules would have told the same story.";

/** A duelist is shown only their own decisions, since the other's would give away a sheet. */
export function* review(history: History, viewer: Viewer = 'gm'): Work<Review> {
  if (!history.result)
    throw new Refusal(
      'bad-record',
      'This duel is not over, and a review would give its secrets away. Resume it first.',
    );
  const decisions: Decision[] = [];
  const [entries, stands] = [notUndone(history.log), new Set(movesInForce(history.log))];
  const moments = momentsOf(history, viewer);
  let ungraded = 0;
  let duel = restartDuel(history.setup);
  for (const [index, entry] of entries.entries()) {
    const next = replayedAsRecorded(duel, entry);
    if (!next) break;
    const decision = stands.has(entry) && judge(duel, entry.input, viewer);
    if (decision === 'unweighed') ungraded++;
    else if (decision) decisions.push({ moment: moments.get(entry) ?? 0, ...decision });
    duel = next;
    yield (index + 1) / entries.length;
  }
  const cost = pair((seat) =>
    sum(
      decisions.filter((each) => each.seat === seat && each.grade !== 'concession').map((each) => each.cost),
    ),
  );
  const notes = [
    ...(duel.log.length < entries.length ? [PARTLY] : []),
    ...(ungraded
      ? [`The grades leave out ${count(ungraded, 'choice')} that the odds have no figure for.`]
      : []),
  ];
  const note = notes.join(' ') || null;
  return { names: pair((seat) => duel.state.duelists[seat].name), decisions, cost, note };
}

/** How many lines of the viewer's story come before each entry. */
function momentsOf(history: History, viewer: Viewer): Map<LogEntry, number> {
  const told = storyByEntry(history, viewer);
  let lines = 0;
  return new Map(
    history.log.map((entry, at) => {
      lines += told[at]?.length ?? 0;
      return [entry, lines];
    }),
  );
}

function judge(duel: Duel, input: Input, viewer: Viewer): Omit<Decision, 'moment'> | 'unweighed' | null {
  if (input.type !== 'answer' || input.by === 'gm' || !('pick' in input.answer)) return null;
  const { by: seat, answer } = input;
  if (viewer !== 'gm' && viewer !== seat) return null;
  const prompt = duel.prompts.find(({ actor }) => actor === seat);
  if (prompt?.shape !== 'one' || hasOneAnswer(prompt) || isCeremony(duel.state.phase)) return null;
  // How a duel goes on is not for one duelist alone to say.
  if (prompt.options.some(({ meets }) => meets?.undecided)) return null;
  const { options, unweighed } = advise(viewOf(duel, seat), prompt, answer.pick);
  if (unweighed.includes(answer.pick)) return 'unweighed';
  const [best, chosen] = [options[0], options.find(({ id }) => id === answer.pick)];
  if (!best || !chosen) return null;

  const cost = chosen.mix ? 0 : Math.max(0, best.score - chosen.score);
  const gaveUp = prompt.options.some(({ id, surrenders }) => id === chosen.id && surrenders);
  const grade =
    (Object.keys(GRADES) as (keyof typeof GRADES)[]).find((name) => cost >= GRADES[name]) ?? 'best';
  const open = viewer === 'gm' ? (ranking(viewOf(duel, 'gm'), prompt)[0]?.score ?? best.score) : best.score;
  return {
    seat,
    question: prompt.text,
    chosen,
    best,
    cost,
    grade: gaveUp ? 'concession' : grade,
    scoreOfA: seat === 'a' ? open : 1 - open,
  };
}
