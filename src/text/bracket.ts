import { capitalised, count, listed } from '../common/words.ts';
import { other, SEATS } from '../game/seat.ts';
import { TERMS_IN_WORDS } from '../game/setup.ts';
import { MOST_DUELS } from '../tournament/bouts.ts';
import type { TournamentPlan } from '../tournament/plan.ts';
import { championOf, isOver } from '../tournament/standings.ts';
import { type BoutChange, droppedDuels, isHers, type LiveTournament } from '../tournament/state.ts';
import { type BoutView, boutView, THIRD_PLACE, type TournamentView } from '../tournament/view.ts';
import type { Markup } from './markup.ts';
import { rulesInWords } from './rules.ts';

export const DRAWS_IN_WORDS: Record<TournamentPlan['draws'], string> = {
  again: `is fought again, and goes by lot after ${MOST_DUELS} draws`,
  seed: 'goes to the higher seed',
  lot: 'goes by lot',
  gm: 'is for the game master to decide',
  half: 'is half a point each',
};

export function planInWords({
  format,
  rules,
  terms,
  options,
  carry,
  draws,
  thirdPlace,
}: TournamentPlan): string {
  return [
    `A ${format === 'knock-out' ? format : 'round robin'} of duels ${TERMS_IN_WORDS[terms]}, under ${rulesInWords(rules, options)}.`,
    ...(thirdPlace && format === 'knock-out' ? ['The losers of the semi-finals meet for third place.'] : []),
    carry.length
      ? `${capitalised(listed(carry))} carry from bout to bout.`
      : 'Everyone starts each bout as on their sheet.',
    `A drawn bout ${DRAWS_IN_WORDS[draws]}.`,
  ].join(' ');
}

export function titleOfBout({ names, status, roundName }: BoutView): string {
  return SEATS.map(
    (seat) =>
      names[seat] ??
      (status === 'waiting' ? `a ${roundName === THIRD_PLACE ? 'loser' : 'winner'} to come` : 'nobody'),
  ).join(' against ');
}

const STATUSES_IN_WORDS = {
  waiting: '',
  settled: '',
  ready: 'to be fought',
  'under-way': 'under way',
  undecided: 'for the game master to decide',
};
const GROUNDS_IN_WORDS = {
  duel: '',
  ruling: "by the game master's word",
  correction: "by the game master's correction",
  seed: 'as the higher seed, after a draw',
  lot: 'by lot, after a draw',
  bye: 'a bye',
  walkover: 'by a walkover',
  survival: 'as the only one who could go on, after a draw',
};

const WITH_NO_WINNER: Partial<typeof GROUNDS_IN_WORDS> = {
  walkover: 'neither can fight',
  survival: 'a draw, after which neither could go on',
};

/** What there is to say of a bout beside its names and its winner. */
export function noteOn({ status, result, duels, died, names }: BoutView): string {
  if (!result)
    return status === 'ready' && duels.length ? 'drawn, and to be fought again' : STATUSES_IN_WORDS[status];
  const { winner, by } = result;
  const dead = SEATS.flatMap((seat) => (died[seat] && names[seat]) || []);
  const notes = [
    winner || by === 'bye' ? GROUNDS_IN_WORDS[by] : (WITH_NO_WINNER[by] ?? 'a draw'),
    by === 'duel' && duels.length > 1 && `after ${count(duels.length - 1, 'draw')}`,
    dead.length > 0 && `${listed(dead)} ${dead.length > 1 ? 'are' : 'is'} dead`,
  ];
  return notes.filter(Boolean).join('; ');
}

export function boutLine(bout: BoutView): string {
  const { names, result } = bout;
  const note = noteOn(bout);
  if (result?.winner && result.by === 'bye') return `${names[result.winner]} has a bye.`;
  const told = result?.winner
    ? `${names[result.winner]} beats ${names[other(result.winner)]}`
    : titleOfBout(bout);
  return `${capitalised(told)}${note && ` (${note})`}.`;
}

export function championLine({
  isOver,
  champion,
  entrants,
}: Pick<TournamentView, 'isOver' | 'champion'> & { entrants: readonly { name: string }[] }): string | null {
  if (!isOver) return null;
  return champion === null
    ? 'The tournament ends with no champion.'
    : `${entrants[champion]?.name} is the champion.`;
}

export function endingOf(live: LiveTournament): string | null {
  return championLine({ entrants: live.entrants, isOver: isOver(live), champion: championOf(live) });
}

const TIE_BREAKS_IN_WORDS = { bouts: 'by the bouts among those who are level', seed: 'as the higher seed' };

type Ranked = Pick<TournamentView, 'standings' | 'entrants'>;

/** Why the one in this place of the standings is ahead of the next, if not by points. */
export function tieBreakAt({ standings, entrants }: Ranked, place: number): string | undefined {
  const [own, next] = standings.slice(place);
  return (
    own?.aheadBy && `ahead of ${entrants[next?.entrant ?? -1]?.name} ${TIE_BREAKS_IN_WORDS[own.aheadBy]}`
  );
}

export function standingLines(view: Ranked): string[] {
  return view.standings.map(({ entrant, points }, at) => {
    const { name, out } = view.entrants[entrant] ?? {};
    const notes = [out, points > 0 && tieBreakAt(view, at)].filter(Boolean).join('; ');
    return `${at + 1}. ${name}: ${count(points, 'point')}${notes && ` (${notes})`}`;
  });
}

/** What the story of a bout's duel is told when the game master overrules it, or lets it stand again. */
export function overrulingLine(live: LiveTournament, { place, before, after }: BoutChange): string | null {
  const [was, is] = [before, after].map((bout) => (isHers(bout) ? `${bout?.result?.winner}` : null));
  if (was === is || !after?.duels.length) return null;
  if (!is) return 'The game master takes back her word on this bout, so the duel stands as it was fought.';
  const { names, result } = boutView(live, place);
  const word = result?.winner ? `the bout goes to ${names[result.winner]}` : 'the bout is a draw';
  return result?.by === 'correction'
    ? `The game master overrules this duel: ${word}. Its wounds, any death and its reward do not count.`
    : `By the game master's word, ${word}.`;
}

/** The bracket to post. It holds no chances, since those rest on the sheets. */
export function bracketText(view: TournamentView, markup: Markup): string {
  const champion = championLine(view);
  const section = (heading: string, lines: readonly string[]): string[] =>
    lines.length ? [markup.heading(markup.escape(heading)), ...lines.map(markup.escape)] : [];
  const isKnown = ({ names }: BoutView): unknown => names.a ?? names.b;
  const isDue = ({ status }: BoutView): boolean => status !== 'waiting';
  return [
    markup.strong(markup.escape(view.plan.title)),
    ...(champion ? [markup.strong(markup.escape(champion))] : []),
    ...section('Standings', standingLines(view)),
    ...view.rounds
      .filter(({ bouts }) => !view.standings.length || bouts.some(isDue))
      .flatMap(({ bouts }) =>
        [...new Set(bouts.map(({ roundName }) => roundName))].flatMap((name) =>
          section(name, bouts.filter((bout) => bout.roundName === name && isKnown(bout)).map(boutLine)),
        ),
      ),
  ].join(markup.newline);
}

/** What the game master is told before a decision of hers undoes a bout. */
export function lossLine(live: LiveTournament, change: BoutChange): string {
  const bout = boutView(live, change.place);
  const duels = droppedDuels(change).length;
  return `${bout.roundName}: ${boutLine(bout)} ${duels > 1 ? 'Its duels are deleted.' : duels ? 'Its duel is deleted.' : 'That result is taken back.'}`;
}
