import type { Event } from '../game/event.ts';
import type { Viewer } from '../game/seat.ts';
import type { Duel } from '../referee/duel.ts';
import { movesInForce, notUndone } from '../referee/log.ts';
import { whyOutdated } from '../referee/records/outdated.ts';
import { type WayOn, waysOn } from '../referee/records/rewind.ts';
import { poolLine } from './transcript.ts';

/** What one viewer is told of a duel that today's rules would not have played as it was told. */
export interface OutdatedNotice {
  readonly lines: readonly string[];
  readonly ways: readonly { readonly id: WayOn; readonly label: string; readonly leadsTo: string }[];
}

export function outdatedNotice(duel: Duel, viewer: Viewer): OutdatedNotice | null {
  const { outdated, result, opening, log } = duel;
  if (!outdated) return null;
  if (result) return { lines: [whyOutdated(duel)], ways: [] };
  const moves = notUndone(log);
  const later = moves.slice(outdated.follow);
  const seen = (events: readonly Event[] = []): string[] =>
    events
      .filter(({ to, tone }) => (!to || to.includes(viewer)) && tone !== 'heading' && tone !== 'aside')
      .map(({ text, roll }) => (roll ? `${text}: ${poolLine(roll)}, for ${roll.total}.` : text));
  const last = seen([
    ...opening,
    ...movesInForce(moves.slice(0, outdated.follow)).flatMap(({ events }) => events),
  ]).at(-1);
  const [told, now] = [seen(later[0]?.events).join(' '), seen(outdated.now).join(' ')];
  const lines = [
    whyOutdated(duel),
    last && `All is in order up to: “${last}”`,
    told && `Next it was told: “${told}”`,
    now && now !== told
      ? `Today's rules would tell: “${now}”`
      : "From there, today's rules lead to something else.",
  ];
  const ways = {
    keep:
      outdated.fit === later.length
        ? {
            label: 'Keep every choice and die',
            leadsTo: "today's rules work out what comes of them, and play goes on",
          }
        : {
            label: 'Keep the choices and dice that still fit',
            leadsTo: "today's rules work out what comes of them, and the rest is played afresh",
          },
    back: later.length
      ? {
          label: 'Go back to where all is in order',
          leadsTo: 'all that came after it is played afresh, with new dice',
        }
      : { label: 'Go on from there', leadsTo: 'nothing is taken back' },
  };
  return {
    lines: lines.flatMap((line) => line || []),
    ways: waysOn(duel).map((id) => ({ id, ...ways[id] })),
  };
}
