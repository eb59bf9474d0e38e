import { signed } from '../common/words.ts';
import { facesInShort, type SymbolDie, shortFace } from '../dice/symbols.ts';
import { isRerolled } from '../dice/throw.ts';
import type { Rolled } from '../game/event.ts';
import type { Prompt } from '../game/prompt.ts';
import type { Told } from '../referee/log.ts';
import type { View } from '../referee/view.ts';
import type { Markup } from './markup.ts';

/** A story as lines to print or paste. Give the view of an unfinished duel to end with who acts next. */
export function transcript(story: readonly Told[], markup: Markup, view?: View): string {
  const lines = [
    ...story.flatMap((told) => toldLines(told, markup)),
    ...(view ? nextLines(view, markup) : []),
  ];
  return lines
    .join(markup.newline)
    .replace(/ +\n\n/g, '\n\n')
    .replace(/\n +\n/g, '\n\n')
    .replace(/^\n/, '');
}

/** The longest message that Discord takes. */
export const LONGEST_POST = 2000;

/** Cuts a transcript between its lines into posts that Discord takes. */
export function posts(text: string, longest: number = LONGEST_POST): string[] {
  const cut: string[] = [];
  for (const line of text.split(/\n(?!↳)/)) {
    const last = cut.at(-1);
    if (last !== undefined && last.length + line.length < longest) cut[cut.length - 1] = `${last}\n${line}`;
    else cut.push(line);
  }
  return cut.map((post) => post.trim());
}

export function toldLines(told: Told, markup: Markup): string[] {
  const text = markup.escape(told.text);
  const lines = told.roll ? rollLines(told, told.roll, markup) : [toned(told, text, markup)];
  if (!told.undone) return lines;
  return (told.roll ? lines : [text]).map((line) => markup.struck(line));
}

/** "[10+4] [9] 3 [8] 1 +2 = 33: made it", with the kept dice marked. */
export function diceLine(roll: Rolled, markup: Markup): string {
  if (roll.rings !== undefined) return markup.escape(facesInShort(symbolDiceIn(roll)));
  const dice = roll.dice.map(({ faces, kept }) => {
    const shown = isRerolled(faces) ? `1→${faces.slice(1).join('+')}` : faces.join('+');
    return kept && !roll.facesOnly ? markup.kept(shown) : shown;
  });
  if (roll.facesOnly) return dice.join(' ');
  const total = markup.strong(`${roll.total}`);
  const sum = dice.length
    ? [...dice, ...(roll.flat ? [signed(roll.flat)] : []), '=', total].join(' ')
    : `total ${total}`;
  return roll.tn === undefined ? sum : `${sum}: ${verdict(roll.total, roll.tn)}`;
}

/** A roll's dice as a person would type them in: each die, or the total where only that was given. */
export function typedDice(roll: Rolled): string {
  if (roll.rings !== undefined) return symbolDiceIn(roll).map(shortFace).join(' ');
  const { dice, total } = roll;
  const typed = dice.map(({ faces }) =>
    isRerolled(faces) ? `1>${faces.slice(1).join('+')}` : faces.join('+'),
  );
  return typed.join(' ') || `=${total}`;
}

export function symbolDiceIn({ dice, rings = 0 }: Rolled): SymbolDie[] {
  return dice.map(({ faces: [face = 1] }, at) => ({ kind: at < rings ? 'ring' : 'skill', face }));
}

export function verdict(total: number, tn: number): string {
  return total >= tn ? 'made it' : `${tn - total} short`;
}

/** "6k3 (Finesse 3, First Strike 3) at TN 30 (25, 1 Raise +5)". */
export function poolLine({ pool, sources, tn, tnSources }: Rolled): string {
  return `${pool}${sources ? ` (${sources})` : ''}${tn === undefined ? '' : ` at TN ${tn}`}${tnSources ? ` (${tnSources})` : ''}`;
}

function toned({ tone }: Told, text: string, markup: Markup): string {
  if (tone === 'heading') return markup.heading(text);
  if (tone === 'aside') return markup.soft(text);
  if (tone === 'prose') return markup.quote(text);
  return tone ? markup.strong(text) : text;
}

function rollLines(told: Told, roll: Rolled, markup: Markup): string[] {
  const marks = [...(told.secret ? ['in secret'] : []), ...(told.realDice ? ['real dice'] : [])];
  const title = `${told.text}${marks.map((mark) => `, ${mark}`).join('')}`;
  return [markup.escape(`${title}: ${poolLine(roll)}`), markup.indent + diceLine(roll, markup)];
}

function nextLines(view: View, markup: Markup): string[] {
  if (!view.waiting.length) return [];
  const lines = view.waiting.flatMap(({ actor, text }) => {
    const prompt = view.prompts.find((each) => each.actor === actor);
    return prompt ? promptLines(prompt, markup) : [markup.escape(text)];
  });
  return [markup.heading('Next'), ...lines];
}

const RAISES_SHOWN = 2;

function promptLines(prompt: Prompt, markup: Markup): string[] {
  const options = 'options' in prompt ? prompt.options : [];
  const shown = options.filter(
    ({ declares, isLesser }) => !isLesser && (declares?.raises ?? 0) <= RAISES_SHOWN,
  );
  const most = Math.max(0, ...options.map(({ declares }) => declares?.raises ?? 0));
  const lines = shown.map(
    ({ label, leadsTo, warning }) =>
      `• ${markup.strong(markup.escape(label))}: ${markup.escape(leadsTo)}${warning ? `. ${warning}` : ''}`,
  );
  if (most > RAISES_SHOWN)
    lines.splice(shown.findLastIndex(({ declares }) => declares) + 1, 0, `• and so on, up to ${most} Raises`);
  return [
    markup.escape(prompt.actor === 'gm' ? `For the game master: ${prompt.text}` : prompt.text),
    ...lines,
  ];
}
