import type { JSX } from 'preact';
import { count, listed } from '../../common/words.ts';
import type { Prompt } from '../../game/prompt.ts';
import type { Told } from '../../referee/log.ts';
import { Opens } from '../ui/dialog.tsx';
import { Legend } from './symbols/face.tsx';

// The two terms that every roll is told in.

const POOL = /\b(\d+)k(\d+)(?:\+(\d+))?/;

export function TermsIn({ text }: { text: string }): JSX.Element {
  if (/^\d+[rs]/.test(text)) return <Legend />;
  const [pool, rolled, kept, flat] = POOL.exec(text) ?? [];
  return (
    <>
      {pool && (
        <p>
          <b>{pool}</b>: roll {count(Number(rolled), 'ten-sided die', 'ten-sided dice')}, and add up the best{' '}
          {kept}
          {flat && `, plus ${flat}`}. A 10 is usually rolled again, and added.
        </p>
      )}
      {text.includes('TN') && (
        <p>
          <b>TN</b> is the target number. A total that reaches it succeeds.
        </p>
      )}
      <p>
        <a href="#/rules/duel/dice">How dice, TNs and Raises work</a>
      </p>
    </>
  );
}

/** For a prompt that has either before the story has had a roll with it. */
export function FirstTerms({
  prompt,
  story,
}: {
  prompt: Prompt;
  story: readonly Told[];
}): JSX.Element | null {
  if (prompt.hand)
    return (
      <Opens kind="quiet" label="Dice?" title="What the dice show">
        {() => <Legend />}
      </Opens>
    );
  const [first] = 'options' in prompt ? prompt.options : [];
  const text = `${prompt.text} ${first?.brief?.[1] ?? first?.leadsTo ?? ''}`;
  const terms = [
    !story.some(({ roll }) => roll) && POOL.exec(text)?.[0],
    !story.some(({ roll }) => roll?.tn !== undefined) && text.includes('TN') && 'TN',
  ].flatMap((term) => term || []);
  return terms.length ? (
    <Opens kind="quiet" label={`${listed(terms)}?`} title="What it means">
      {() => <TermsIn text={text} />}
    </Opens>
  ) : null;
}
