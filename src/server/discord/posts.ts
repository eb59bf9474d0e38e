import type { Actor } from '../../game/seat.ts';
import { LONGEST_POST, posts } from '../../text/transcript.ts';
import { LEFT_OUT } from '../secrets.ts';
import type { Message } from './webhook.ts';

/** Some beats of a story. `heading` says whose, where several duels share a channel. */
export interface StoryPost {
  readonly text: string;
  readonly heading?: string;
  /** Its duel or tournament has been deleted, and the channel goes once this has. */
  readonly isLast?: boolean;
}

/** A call to someone to act. It is put into words only when it is sent, since by then they may have. */
export interface CallToAct {
  /** Or a tournament, for its game master. */
  readonly duel: string;
  readonly actor: Actor;
  readonly isReminder?: boolean;
}

export type Post = StoryPost | CallToAct;
export type QueuedPost = Post & { readonly id: number };

/** A call's message, `later` while standing orders may yet answer it, or `null` if it is no longer needed. */
export type CallWriter = (call: CallToAct) => Message | 'later' | null;

const ROOM_FOR_A_HEADING = 600;
/** Discord allows 100. */
const MOST_MENTIONS = 25;

/** Takes out whatever looks like a link's secret or a webhook's, even one of another duel's, or in italics. */
export function withoutTokens(text: string): string {
  return text.replace(/(?<![\w-])(?=[\w-]+[A-Z])(?:_{0,3}[\w-]{24}_{0,3}|[\w-]{60,})(?![\w-])/g, LEFT_OUT);
}

export function beatsOf(text: string, heading?: string): StoryPost[] {
  return posts(text, LONGEST_POST - ROOM_FOR_A_HEADING).flatMap((part) =>
    part ? { text: part, heading } : [],
  );
}

/** The next message, and the posts that it disposes of. Calls come last, once the story has caught up with them. */
export function nextMessage(
  waiting: readonly QueuedPost[],
  calling: CallWriter,
): Message & { ids: number[] } {
  const message = { content: '', users: [] as string[], ids: [] as number[] };
  const add = (id: number, { content, users }: Message): boolean => {
    const longer = `${message.content}\n${content}`.trim();
    if (message.content && (longer.length > LONGEST_POST || message.users.length >= MOST_MENTIONS))
      return false;
    Object.assign(message, {
      content: longer.slice(0, LONGEST_POST),
      users: [...new Set([...message.users, ...users])],
    });
    message.ids.push(id);
    return true;
  };
  let heading: string | undefined;
  for (const post of waiting.filter((each) => 'text' in each)) {
    const lead = post.heading === heading ? '' : `\n${post.heading ? `${post.heading}\n` : ''}`;
    if (!add(post.id, { content: lead + post.text, users: [] })) return message;
    heading = post.heading;
  }
  const calls = waiting.filter((each) => 'actor' in each);
  for (const call of calls) {
    const isLatest = call === calls.findLast(({ duel, actor }) => duel === call.duel && actor === call.actor);
    const words = isLatest ? calling(call) : null;
    if (!words) message.ids.push(call.id);
    else if (words !== 'later' && !add(call.id, { ...words, content: `\n${words.content}` })) break;
  }
  return message;
}
