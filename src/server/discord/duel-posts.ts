import { TERMS_IN_WORDS } from '../../game/setup.ts';
import type { Plan } from '../../host/api.ts';
import type { Duel } from '../../referee/duel.ts';
import { storyByEntry, unsealedAt } from '../../referee/log.ts';
import { waitingIn } from '../../referee/view.ts';
import { rulesNamed } from '../../rules/index.ts';
import { MARKUPS } from '../../text/markup.ts';
import { transcript } from '../../text/transcript.ts';
import { reminded } from '../clock/deadlines.ts';
import type { Room } from '../duels/room.ts';
import { peopleAwaited, turnsBegun } from '../duels/turns.ts';
import { beatsOf, type CallToAct, type Post, withoutTokens } from './posts.ts';
import type { Message } from './webhook.ts';

// What is said in a channel about a duel. All of it comes from the audience's view.

const { markdown } = MARKUPS;

export function escaped(text: string): string {
  return markdown.escape(withoutTokens(text));
}

export function greeting({ terms, rules }: Plan): Post[] {
  return beatsOf(
    escaped(
      `A duel ${TERMS_IN_WORDS[terms]}, under ${rulesNamed(rules).name}, will be told here as it unfolds.`,
    ),
  );
}

export function farewell({ sheets: { a, b } }: Plan): string {
  return escaped(`The game master has deleted the duel${a && b ? ` of ${a.name} against ${b.name}` : ''}.`);
}

function headingOf({ bout, sheets }: Plan): string | undefined {
  return bout && markdown.strong(escaped(`${sheets.a?.name} against ${sheets.b?.name}`));
}

function newBeats(before: Duel | null, duel: Duel): string {
  const isWhole = !before || unsealedAt(duel.log) >= before.log.length;
  const told = storyByEntry(duel, 'audience')
    .slice(isWhole ? 0 : 1 + before.log.length)
    .flat();
  const text = transcript(
    told.map((each) => ({ ...each, text: withoutTokens(each.text) })),
    markdown,
  );
  return before && isWhole
    ? `${markdown.strong('The story is unsealed. Here it is again, with its secrets.')}\n${text}`
    : text;
}

export function postsAbout(before: Room, { id, plan, duel, deadlines }: Room): Post[] {
  const hasMoved = duel !== null && duel !== before.duel;
  return [
    ...(hasMoved ? beatsOf(newBeats(before.duel, duel), headingOf(plan)) : []),
    ...(hasMoved ? turnsBegun(before.duel, duel) : []).map((actor) => ({ duel: id, actor })),
    ...reminded(before.deadlines, deadlines).map((actor) => ({ duel: id, actor, isReminder: true })),
  ];
}

export function callInWords(
  { plan, duel, deadlines }: Room,
  { actor, isReminder }: CallToAct,
  user: string | undefined,
): Message | null {
  const text =
    duel && peopleAwaited(duel).includes(actor) && waitingIn(duel).find((each) => each.actor === actor)?.text;
  if (!text) return null;
  const due = deadlines[actor]?.due;
  const parts = [
    user && `<@${user}>`,
    markdown.strong(isReminder ? 'Time is running out.' : 'Next:'),
    plan.bout && `${headingOf(plan)}:`,
    actor === plan.bout?.hers && '(for the game master)',
    escaped(text),
    // Discord shows this in each reader's own time.
    `Open your own link to answer${due ? `, by <t:${Math.floor(due / 1000)}:f>` : ''}.`,
  ];
  return { content: parts.filter(Boolean).join(' '), users: user ? [user] : [] };
}
