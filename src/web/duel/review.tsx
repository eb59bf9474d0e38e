import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Decision, Review } from '../../analysis/advice/review.ts';
import { capitalised, percent } from '../../common/words.ts';
import { SEATS } from '../../game/seat.ts';
import type { Told } from '../../referee/log.ts';
import { margin, missedChoice } from '../../text/odds.ts';
import type { DuelClient } from '../clients/duel-client.ts';
import { Chart } from '../ui/charts.tsx';
import { useAsync } from '../ui/hooks.ts';
import { Page, Trouble } from '../ui/page.tsx';
import { Line } from './story.tsx';

const SIGNS: Partial<Record<Decision['grade'], string>> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

interface ReviewProps {
  readonly client: DuelClient;
  /** That of the viewer whom the review is for. */
  readonly story: readonly Told[];
  load(signal: AbortSignal): Promise<Review>;
}

export function ReviewScreen({ client, story, load }: ReviewProps): JSX.Element {
  const { value: review, error, retry } = useAsync(story.length, load);
  const winner = client.snapshot.value?.view.result?.winner;
  return (
    <Page title="How it was fought" wide>
      <p>
        <a href={`#/${client.path}`}>Back to the duel</a>
      </p>
      <Trouble text={error} onRetry={retry} />
      {!review && !error && <p role="status">Weighing each decision…</p>}
      {review?.note && <p class="trouble">{review.note}</p>}
      {review && <Graded review={review} story={story} outcome={winner ? Number(winner === 'a') : 0.5} />}
    </Page>
  );
}

function Graded({
  review: { names, decisions, cost, note },
  story,
  outcome,
}: {
  review: Review;
  story: readonly Told[];
  outcome: number;
}): JSX.Element | null {
  const [shown, setShown] = useState<number | null>(null);
  if (!decisions.length) return note ? null : <p>Nobody had a choice to make in this duel.</p>;
  const side = decisions.some(({ seat }) => seat === 'a') ? 'a' : 'b';
  const sided = (score: number): number => (side === 'a' ? score : 1 - score);
  const goTo = (at: number): void => {
    setShown(at);
    document.getElementById(`decision-${at}`)?.focus({ preventScroll: true });
    document.getElementById(`decision-${at}`)?.scrollIntoView({ block: 'center' });
  };
  const summary = ({ seat, chosen, grade }: Decision): string => `${names[seat]}: ${chosen.label} (${grade})`;
  const madeAt = (moment: number): JSX.Element[] =>
    decisions.flatMap((decision, at) =>
      decision.moment === moment
        ? [<Verdict key={at} {...{ decision, at }} name={names[decision.seat]} shown={shown === at} />]
        : [],
    );
  return (
    <div class="columns review">
      <div>
        <Chart
          title={`${names[side]}'s score before each decision`}
          across="Decision"
          series={[
            {
              label: `${names[side]}'s score: the chance to win, plus half the chance to draw`,
              points: [...decisions.map(({ scoreOfA }) => scoreOfA), outcome].map((score, at) => [
                at + 1,
                sided(score),
              ]),
            },
          ]}
          dots={decisions.map((decision, at) => ({
            x: at + 1,
            y: sided(decision.scoreOfA),
            label: `Go to decision ${at + 1}, ${summary(decision)}`,
            sign: SIGNS[decision.grade],
            weight: SIGNS[decision.grade] ? decision.cost : 0,
            onClick: () => goTo(at),
          }))}
          table={[
            ['Decision', `${names[side]}'s score`, 'Cost'],
            ...decisions.map((decision, at) => [
              `${at + 1}. ${summary(decision)}`,
              percent(sided(decision.scoreOfA), 1),
              margin(decision.cost),
            ]),
          ]}
        />
        {SEATS.filter((seat) => decisions.some((decision) => decision.seat === seat)).map((seat) => (
          <p key={seat}>
            {names[seat]} gave away <b>{margin(cost[seat])}</b> of score.
          </p>
        ))}
        <p class="muted">
          Each choice is judged on what that duelist knew. Where that was only a guess at the other's sheet,
          its figures can be far from the chart's. ?! marks an inaccuracy, ? a mistake and ?? a blunder. Tap a
          point to go to that moment. Where points would crowd, only the costliest is drawn.
        </p>
      </div>
      <div class="story">
        {story.flatMap((told) => [
          ...madeAt(told.number - 1),
          <Line key={`told ${told.number}`} told={told} />,
        ])}
      </div>
    </div>
  );
}

function Verdict({
  decision: { chosen, best, grade, cost },
  name,
  at,
  shown,
}: {
  decision: Decision;
  name: string;
  at: number;
  shown: boolean;
}): JSX.Element {
  return (
    <p
      id={`decision-${at}`}
      tabIndex={-1}
      class={`verdict ${SIGNS[grade] ? 'costly' : ''} ${shown ? 'shown' : ''}`}
    >
      <b>
        {at + 1}. {name}: {chosen.label}.
      </b>{' '}
      {capitalised(grade)}
      {grade === 'best'
        ? '.'
        : grade === 'concession'
          ? `. Going on meant dying ${percent(best.dies)} of the time.`
          : `, costing ${margin(cost)}. ${missedChoice(best, name)}`}
    </p>
  );
}
