import { sum } from '../common/lists.ts';
import { pair } from '../game/seat.ts';
import type { Sheet } from '../game/sheet.ts';
import { usualAwards } from '../referee/ceremony/reward.ts';
import { type Changes, changesBetween, only } from '../referee/changes.ts';
import { rulesNamed } from '../rules/index.ts';
import { sheetNow } from './carried.ts';
import { pathOf } from './draw.ts';
import { type Bout, type BoutResult, boutAt, type LiveTournament, seatOf } from './state.ts';
import type { TournamentViewer } from './view.ts';

/** All that a tournament has done to one entrant so far. */
export interface Aftermath {
  readonly entrant: number;
  /** As it was entered. */
  readonly sheet: Sheet;
  readonly changes: Changes;
  readonly duels: readonly string[];
}

/** A result that she enters stands for a duel fought at her table. Nobody earns by a bye, a walkover or a drawn duel. */
const EARNING: readonly BoutResult['by'][] = ['duel', 'ruling', 'correction'];

/** For every entrant, or for a player's own. */
export function aftermathOf(live: LiveTournament, viewer: TournamentViewer): Aftermath[] {
  return live.entrants.flatMap(({ sheet }, entrant) => {
    const bouts = pathOf(live, entrant).flatMap((place) => boutAt(live, place) ?? []);
    if (!sheet || (viewer !== 'gm' && viewer !== entrant)) return [];
    const all = {
      ...changesBetween(sheet, sheetNow(live, entrant)),
      renown: sum(bouts.map((bout) => awardIn(live, bout, entrant))),
    };
    const duels = bouts.flatMap((bout) => bout.duels.map(({ id }) => id));
    return { entrant, sheet, changes: live.plan.carry.length ? all : only(['renown'], all), duels };
  });
}

function awardIn({ plan, entrants }: LiveTournament, bout: Bout, entrant: number): number {
  const seat = seatOf(bout, entrant);
  if (!seat || !bout.result || !EARNING.includes(bout.result.by)) return 0;
  const awards = bout.result.by === 'duel' && bout.duels.at(-1)?.outcome?.awards;
  if (awards) return awards[seat];
  const sheets = pair((each) => entrants[bout.sides[each] ?? -1]?.sheet ?? { name: '' });
  return usualAwards(rulesNamed(plan.rules), sheets, bout.result.winner)[seat];
}
