import { count } from '../../common/words.ts';
import { boutLine, endingOf, planInWords, standingLines, titleOfBout } from '../../text/bracket.ts';
import { MARKUPS } from '../../text/markup.ts';
import { statusAt } from '../../tournament/bouts.ts';
import { isKnockOut, placesIn } from '../../tournament/draw.ts';
import { isOver, roundInHand } from '../../tournament/standings.ts';
import { changedBouts, type LiveTournament } from '../../tournament/state.ts';
import { boutView, nameOfRound, tournamentView } from '../../tournament/view.ts';
import { escaped } from '../discord/duel-posts.ts';
import { beatsOf, type Post } from '../discord/posts.ts';
import type { Message } from '../discord/webhook.ts';

// What is said in a channel about a tournament, besides the stories of its players' bouts.

const { markdown } = MARKUPS;

export function greeting({ plan }: LiveTournament): Post[] {
  return beatsOf(
    `${markdown.strong(escaped(plan.title))}\n${escaped(`${planInWords(plan)} It will be told here as it unfolds.`)}`,
  );
}

export function farewell({ plan }: LiveTournament): string {
  return escaped(`The game master has deleted the tournament, ${plan.title}.`);
}

export function newsOf(before: LiveTournament, live: LiveTournament): Post[] {
  const withdrawals =
    live.entrants === before.entrants
      ? []
      : live.entrants.flatMap(({ name, withdrawn }, at) =>
          withdrawn === before.entrants[at]?.withdrawn
            ? []
            : `${name} ${withdrawn ? 'has withdrawn' : 'is back in'}.`,
        );
  const results = changedBouts(before, live).flatMap(({ place, before: old, after }) => {
    if (old?.duels.length && !old.result && !after?.result && old.duels[0]?.id !== after?.duels[0]?.id)
      return `${boutView(live, place).roundName}: the duel of ${titleOfBout(boutView(before, place))} is called off.`;
    if (JSON.stringify(old?.result ?? null) === JSON.stringify(after?.result ?? null)) return [];
    const line = after?.result
      ? boutLine(boutView(live, place))
      : `Taken back: ${boutLine(boutView(before, place))}`;
    return `${boutView(live, place).roundName}: ${line}`;
  });
  const lines =
    before.seeds === live.seeds
      ? [...withdrawals, ...results]
      : ['The draw is made.', ...placesIn(live, 0).map((place) => boutLine(boutView(live, place)))];
  const ending = endingOf(live);
  const crowning = ending && ending !== endingOf(before) ? [markdown.strong(escaped(ending))] : [];
  return beatsOf([...lines.map(escaped), ...standingsNews(before, live), ...crowning].join(markdown.newline));
}

/** A round robin's standings are told as each round ends, and again if the last is corrected. */
function standingsNews(before: LiveTournament, live: LiveTournament): string[] {
  const round = roundInHand(live);
  const isNews = isOver(live) || round > Math.max(0, roundInHand(before));
  if (isKnockOut(live) || !isNews) return [];
  const heading = isOver(live) ? 'Final standings' : `Standings after ${nameOfRound(live, round - 1)}`;
  return [markdown.strong(heading), ...standingLines(tournamentView(live, 'audience')).map(escaped)];
}

/** For when the players' bouts have left some that only she can move on. */
export function callToGameMaster(live: LiveTournament, user: string | undefined): Message | null {
  const places = placesIn(live, roundInHand(live));
  const statuses = places.map((place) => statusAt(live, place));
  const hers = statuses.filter((status) => status === 'ready' || status === 'undecided').length;
  if (!hers) return null;
  const content = `${user ? `<@${user}> ` : ''}${markdown.strong('Next:')} the game master has ${count(hers, 'bout')} to play or decide.`;
  return { content, users: user ? [user] : [] };
}
