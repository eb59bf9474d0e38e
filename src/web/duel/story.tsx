import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { sum } from '../../common/lists.ts';
import { signed } from '../../common/words.ts';
import { isRerolled } from '../../dice/throw.ts';
import type { Rolled } from '../../game/event.ts';
import type { Told } from '../../referee/log.ts';
import { poolLine, symbolDiceIn, verdict } from '../../text/transcript.ts';
import { Button, Covering } from '../ui/controls.tsx';
import { BriefLegend, Face } from './symbols/face.tsx';

/** A long fight is drawn from its end, so that a tap stays quick. */
const SHOWN = 60;
/** In beats, a beat being one die landing. Beyond this, the rest of the news arrives together. */
const LONGEST_WAIT = 24;

export function Story({ story, onRoll }: { story: readonly Told[]; onRoll(told: Told): void }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [all, setAll] = useState(false);
  const beats = useRef(new Map<number, number>());
  const seen = useRef(story.length);
  let beat = 0;
  for (const told of story.slice(seen.current)) {
    beats.current.set(told.number, Math.min(beat, LONGEST_WAIT));
    beat += 1 + (told.roll?.dice.length ?? 0);
  }
  seen.current = story.length;
  useLayoutEffect(() => {
    const toEnd = (): void => box.current?.scrollTo(0, box.current.scrollHeight);
    const resized = new ResizeObserver(toEnd);
    if (box.current) resized.observe(box.current);
    return () => resized.disconnect();
  }, [story.length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a log that scrolls must be reachable by keyboard
    <div class="story" ref={box} role="log" aria-label="The story so far" tabIndex={0}>
      {!all && story.length > SHOWN && (
        <Button kind="quiet" onClick={() => setAll(true)}>
          Show it from the start
        </Button>
      )}
      {story.slice(all ? 0 : -SHOWN).map((told) => (
        <Line key={told.number} told={told} beat={beats.current.get(told.number)}>
          {told.roll && !told.undone && (
            <Covering label={`About this roll: ${told.text}`} onTap={() => onRoll(told)} />
          )}
        </Line>
      ))}
    </div>
  );
}

/** `beat` is when a line that is news should arrive. */
export function Line({
  told,
  beat,
  children,
}: {
  told: Told;
  beat?: number;
  children?: ComponentChildren;
}): JSX.Element {
  const { text, tone, roll, undone, secret, realDice } = told;
  const marks = [undone && 'undone', secret && 'secret', realDice && 'real dice'].filter(Boolean);
  return (
    <div
      class={`told ${tone ?? ''} ${undone ? 'undone' : ''} ${beat === undefined ? '' : 'news'}`}
      style={{ '--beat': beat }}
    >
      {told.kind === 'legend' ? <BriefLegend /> : text}
      {marks.map((mark) => (
        <span key={`${mark}`} class="mark">
          {' '}
          {mark}
        </span>
      ))}
      {roll && <Roll roll={roll} />}
      {children}
    </div>
  );
}

function Roll({ roll }: { roll: Rolled }): JSX.Element {
  return (
    <>
      <small>{poolLine(roll)}</small>
      <div class="dice">
        {roll.rings === undefined
          ? roll.dice.map(({ faces, kept }, at) => <Die key={at} faces={faces} kept={kept} at={at} />)
          : symbolDiceIn(roll).map((die, at) => <Face key={at} die={die} at={at} />)}
        {!roll.facesOnly && (
          <span class="total" style={{ '--die': roll.dice.length }}>
            {roll.dice.length > 0 && `${roll.flat ? `${signed(roll.flat)} ` : ''}= `}
            <b>{roll.total}</b>
            {roll.tn !== undefined && <i>: {verdict(roll.total, roll.tn)}</i>}
          </span>
        )}
      </div>
    </>
  );
}

export function Die({
  faces,
  kept,
  at = 0,
}: {
  faces: readonly number[];
  kept: boolean;
  at?: number;
}): JSX.Element {
  const counted = isRerolled(faces) ? faces.slice(1) : faces;
  const notes = [
    isRerolled(faces) && 'a 1 rerolled',
    counted.length > 1 && `exploded, ${counted.join(' + ')}`,
    kept ? 'kept' : 'dropped',
  ];
  return (
    <span
      class={`die ${kept ? 'kept' : 'dropped'} ${counted.length > 1 ? 'exploded' : ''}`}
      style={{ '--die': at }}
      role="img"
      aria-label={`${sum(counted)}, ${notes.filter(Boolean).join(', ')}`}
    >
      <b>{sum(counted)}</b>
      {faces.length > 1 && <i>{`${isRerolled(faces) ? '1→' : ''}${counted.join('+')}`}</i>}
    </span>
  );
}
