import { Refusal } from '../common/refusal.ts';
import { listed, plain } from '../common/words.ts';
import { pair } from '../game/seat.ts';
import type { Sheet } from '../game/sheet.ts';
import { checkDuelist } from '../referee/ceremony/meeting.ts';
import { rulesFor, setUp } from '../referee/setup.ts';
import { rulesNamed } from '../rules/index.ts';
import { MOST_ENTRANTS, type TournamentPlan } from './plan.ts';
import type { Entrant, LiveTournament } from './state.ts';

/** An entrant as the game master lists them. A player's may have only a name so far. */
export interface ListedEntrant {
  readonly name?: string;
  readonly sheet?: Sheet;
  readonly player?: boolean;
}

export function newTournament(plan: TournamentPlan, field: readonly ListedEntrant[]): LiveTournament {
  if (field.length < 2 || field.length > MOST_ENTRANTS)
    throw new Refusal(
      'bad-setup',
      `A tournament takes from 2 to ${MOST_ENTRANTS} entrants, and this has ${field.length}.`,
    );
  if (plan.draws === 'half' && plan.format === 'knock-out')
    throw new Refusal('bad-setup', 'A knock-out needs a winner of each bout, so its draws cannot be halved.');
  // Any duelist will do, to check the rules and options.
  const standIn = rulesNamed(plan.rules).duelists[0]?.sheet as Sheet;
  const { rules, options } = setUp({ rules: plan.rules, options: plan.options, sheets: pair(() => standIn) });
  const entrants = field.map(({ name = '', sheet, player = false }, at): Entrant => {
    if (!sheet && !player)
      throw new Refusal('bad-setup', `Entrant ${at + 1} is no player's, and so needs a sheet.`);
    const own = sheet ? checked(rules, sheet) : null;
    return { name: own?.name ?? (plain(name).trim() || `Player ${at + 1}`), sheet: own, isPlayer: player };
  });
  return withEntrants(
    { plan: { ...plan, rules, options: [...options] }, entrants, seeds: null, rounds: [] },
    entrants,
  );
}

function checked(rules: string, sheet: Sheet): Sheet {
  return { ...checkDuelist(rulesFor([sheet], rules), sheet), rules };
}

function withEntrants(live: LiveTournament, entrants: readonly Entrant[]): LiveTournament {
  const names = entrants.map(({ name }) => name.toLowerCase());
  const twice = entrants.find((_, at) => names.indexOf(names[at] ?? '') < at);
  if (twice)
    throw new Refusal('bad-setup', `Two entrants would be called ${twice.name}. Give one another name.`);
  return { ...live, entrants };
}

export function entrantAt({ entrants }: LiveTournament, entrant: number): Entrant {
  const found = entrants[entrant];
  if (found) return found;
  throw new Refusal('bad-ruling', `The entrants are numbered from 0 to ${entrants.length - 1}.`);
}

export function withSheet(live: LiveTournament, entrant: number, given: Sheet): LiveTournament {
  if (live.seeds) throw new Refusal('out-of-turn', 'The tournament has started, so its sheets are settled.');
  const sheet = checked(live.plan.rules, given);
  return withEntrants(
    live,
    live.entrants.with(entrant, { ...entrantAt(live, entrant), name: sheet.name, sheet }),
  );
}

/** Those who will be drawn. It throws unless the tournament can start. */
export function starters({ entrants, seeds }: LiveTournament): number[] {
  if (seeds) throw new Refusal('out-of-turn', 'The tournament has started already.');
  const late = entrants.flatMap(({ name, sheet, withdrawn }) => (sheet || withdrawn ? [] : name));
  if (late.length)
    throw new Refusal(
      'out-of-turn',
      `No sheet has come for ${listed(late)}. Wait for it, give one yourself, or withdraw the entrant.`,
    );
  const field = entrants.flatMap(({ withdrawn }, entrant) => (withdrawn ? [] : entrant));
  if (field.length < 2)
    throw new Refusal('bad-setup', 'A tournament needs two entrants who have not withdrawn.');
  return field;
}
