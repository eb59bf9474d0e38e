import { runningStats } from '../game/rule-set.ts';
import { pair, SEATS } from '../game/seat.ts';
import { type Sheet, statOf } from '../game/sheet.ts';
import { conditionOn } from '../referee/ceremony/meeting.ts';
import { usualAwards } from '../referee/ceremony/reward.ts';
import { changesIn, withChanges } from '../referee/changes.ts';
import type { Duel } from '../referee/duel.ts';
import type { Duelist } from '../referee/state.ts';
import { rulesNamed } from '../rules/index.ts';
import { pathOf } from './draw.ts';
import type { TournamentPlan } from './plan.ts';
import { boutAt, type CarriedState, type DuelOutcome, type LiveTournament, seatOf } from './state.ts';

// What carries from one bout to the next. Death always does.

export function outcomeOf(plan: TournamentPlan, { result, state }: Duel): DuelOutcome | null {
  const usual = usualAwards(
    rulesNamed(plan.rules),
    pair((seat) => state.duelists[seat].broughtSheet),
    result?.winner ?? null,
  );
  return (
    result && {
      ...(SEATS.some((seat) => result.awards[seat] !== usual[seat]) && { awards: result.awards }),
      winner: result.winner,
      adjourned: result.adjourned === true,
      wear: pair((seat) => carriedBy(plan, state.duelists[seat])),
    }
  );
}

function carriedBy({ rules, carry }: TournamentPlan, duelist: Duelist): CarriedState {
  const sheet = withChanges(duelist.broughtSheet, changesIn(duelist, 0));
  const stats = runningStats(rulesNamed(rules)).filter(({ kind }) => carry.some((each) => each === kind));
  return {
    ...Object.fromEntries(stats.map(({ key }) => [key, statOf(sheet, key)])),
    ...(carry.includes('uses') && { 'uses-left': sheet['uses-left'] ?? {} }),
    ...(sheet.dead && { dead: true }),
  };
}

/** What the duels of the rounds before this one have left on an entrant. */
function carriedBefore(live: LiveTournament, entrant: number, round?: number): CarriedState {
  const wear = {};
  for (const place of pathOf(live, entrant).slice(0, round)) {
    const bout = boutAt(live, place);
    const seat = bout && bout.result?.by !== 'correction' && seatOf(bout, entrant);
    if (seat) for (const { outcome } of bout.duels) Object.assign(wear, outcome?.wear[seat]);
  }
  return wear;
}

/** An entrant's sheet as it stands, or as it stood before a round. */
export function sheetNow(live: LiveTournament, entrant: number, round?: number): Sheet {
  const { name = '', sheet } = live.entrants[entrant] ?? {};
  return { name, 'uses-left': {}, ...sheet, ...carriedBefore(live, entrant, round) };
}

export const REASONS_OUT = ['withdrawn', 'dead', 'too hurt to fight'] as const;

/** Why an entrant can fight no more bouts, or could not before a round, if that is so. */
export function whyOut(
  live: LiveTournament,
  entrant: number,
  round?: number,
): (typeof REASONS_OUT)[number] | null {
  const sheet = sheetNow(live, entrant, round);
  if (sheet.dead) return 'dead';
  if (live.entrants[entrant]?.withdrawn) return 'withdrawn';
  return !live.seeds || conditionOn(rulesNamed(live.plan.rules), sheet).fights ? null : 'too hurt to fight';
}
