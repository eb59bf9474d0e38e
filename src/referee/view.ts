import { capitalised } from '../common/words.ts';
import { type Tallies, talliesSeen } from '../game/context.ts';
import { limitedIn, usesLeft } from '../game/effects/price.ts';
import { canFight } from '../game/ending.ts';
import type { Overrules } from '../game/overrules.ts';
import { type Phase, type Situation, type StepContext, situationOf } from '../game/phase.ts';
import type { Option, Prompt } from '../game/prompt.ts';
import type { Gauge } from '../game/rule-set.ts';
import { type Actor, type Pair, pair, type Seat, type Viewer } from '../game/seat.ts';
import type { Player, Temper } from '../game/setup.ts';
import { statOf } from '../game/sheet.ts';
import { actorName, type Duel, refereeOf } from './duel.ts';
import { actionsOf, isCeremony } from './flow.ts';
import { optionOf } from './question.ts';
import { contextOf, type Referee, woundsOf } from './referee.ts';
import { mayBeTaken } from './rulings/hand-over.ts';
import type { Challenge } from './state.ts';
import { type Duelist, type Result, rollsByHand } from './state.ts';
import { consentIn } from './unsealing.ts';

/** A duel as one viewer may know it. It is built up from what may be seen, never cut down from the whole. */
export interface View extends Readonly<Situation> {
  readonly viewer: Viewer;
  /** The number of this viewer's present or next prompt. */
  readonly number: number;
  readonly rules: string;
  readonly options: readonly string[];
  readonly open: boolean;
  readonly hasGm: boolean;
  readonly challenge: Challenge;
  readonly phase: Phase;
  /** What stands between the duelists just now, such as the TN. */
  readonly marker: Gauge | null;
  readonly roundsWithoutHit: number;
  readonly landed: boolean;
  /** Those of the rule set's own counters that this viewer may see. */
  readonly tallies: Tallies;
  /** The rulings on coming rolls that this viewer has been told in full. */
  readonly overrules: Overrules;
  readonly duelists: Pair<DuelistView>;
  /** The prompts that this viewer may see in full. */
  readonly prompts: readonly NumberedPrompt[];
  /** Everyone whom the duel is waiting for, in words that anyone may read. */
  readonly waiting: readonly { readonly actor: Actor; readonly text: string }[];
  readonly result: Result | null;
  /** Who has agreed to unseal the story of a finished duel, and whether it is. */
  readonly consent: ReturnType<typeof consentIn>;
}

export type NumberedPrompt = Prompt & { readonly number: number };

export interface DuelistView {
  readonly name: string;
  readonly fullName: string;
  /** For a champion, whose quarrel it is. */
  readonly fightsFor: string | null;
  readonly clan: string | null;
  readonly player: Player;
  readonly temper: Temper;
  readonly realDice: boolean;
  /** Whether a person may play this seat, now or later. */
  readonly mayBeTaken: boolean;
  /** The armour as the sheet gives it, and what it adds to the TN. */
  readonly worn: number | string | null;
  readonly armor: number;
  /** Those that this viewer may see, by the sheet's keys. */
  readonly wounds: Readonly<Record<string, number>>;
  /** What anyone would reckon each secret counter to stand at, from the moves that they have seen. */
  readonly reckoned: Readonly<Record<string, number>>;
  /** How the wounds tell, such as "Crippled": empty if they do not, and `null` if this viewer cannot know. */
  readonly condition: string | null;
  /** What the duelist has left to spend, as far as this viewer may know. */
  readonly reserves: readonly Gauge[];
  readonly spentOpenly: number;
  /** The total of a roll in hand that was made in the open. */
  readonly openTotal: number | null;
  readonly dead: boolean;
  /** What may be done at any moment, in or out of turn. */
  readonly actions: readonly Option[];
  /** The whole duelist, for a viewer who may see it. */
  readonly inside: Duelist | null;
}

export function viewOf(duel: Duel, viewer: Viewer): View {
  const { setup, state } = duel;
  const referee = refereeOf(duel);
  const sees = (actor: Actor): boolean => setup.open || viewer === 'gm' || viewer === actor;
  return {
    viewer,
    number: viewer === 'audience' ? 0 : duel.numbers[viewer],
    rules: setup.rules,
    options: setup.options,
    ...situationOf(state),
    open: setup.open,
    hasGm: setup.gm,
    challenge: state.challenge,
    phase: state.phase,
    marker: isCeremony(state.phase) ? null : referee.rules.marker(contextOf(referee), state.phase),
    roundsWithoutHit: state.roundsWithoutHit,
    landed: state.landed,
    tallies: talliesSeen(
      referee.rules,
      state.tallies,
      (seat, by) => by === 'everyone' || sees(by === 'gm' ? by : seat),
    ),
    overrules: pair((seat) => (sees(seat) ? state.overrules[seat] : { pools: {}, tns: {} })),
    duelists: pair((seat) => figure(referee, seat, sees(seat))),
    prompts: duel.prompts
      .filter(({ actor }) => sees(actor))
      .map((prompt) => ({ number: duel.numbers[prompt.actor], ...prompt })),
    waiting: waitingIn(duel),
    result: duel.result,
    consent: consentIn(duel.log),
  };
}

export function waitingIn(duel: Duel): View['waiting'] {
  return duel.prompts.map((prompt) => ({ actor: prompt.actor, text: overheard(duel, prompt) }));
}

function figure(referee: Referee, seat: Seat, seen: boolean): DuelistView {
  const duelist = referee.state.duelists[seat];
  const { game } = referee.rules;
  const { phase } = referee.state;
  const controller = referee.state.sitters[seat];
  const duel = contextOf(referee);
  const points = game.stats
    .filter(({ kind }) => seen && kind === 'points')
    .map(({ key, label }) => ({ label, value: `${statOf(duelist.sheet, key)}` }));
  return {
    name: duelist.name,
    fullName: duelist.sheet.name,
    fightsFor: duelist.fightsFor,
    clan: duelist.sheet.clan ?? null,
    player: controller.player,
    temper: controller.temper,
    realDice: rollsByHand(controller),
    mayBeTaken: mayBeTaken(referee.setup, seat),
    worn: duelist.sheet.armor ?? null,
    armor: game.armor(duelist.sheet),
    wounds: woundsOf(referee, seat, seen),
    reckoned: duelist.reckoned,
    condition:
      referee.rules.conditions?.(duel, seat).join(', ') ??
      (seen || duelist.seenHurt ? conditionInWords(duel, seat) : null),
    reserves: [
      ...(isCeremony(phase)
        ? []
        : (referee.rules.reserves?.(duel, phase, seat, seen ? duelist.sheet : null) ?? [])),
      ...points,
      ...limitedIn(seen ? duelist.effects : []).map(({ name }) => ({
        label: name,
        value: `${usesLeft(duelist.sheet, name)}`,
      })),
      ...referee.state.running
        .filter((each) => each.seat === seat && !isCeremony(phase))
        .map(({ name, times }) => ({ label: name, value: times > 1 ? `×${times}` : 'at work' })),
    ],
    spentOpenly: duelist.spentOpenly,
    openTotal: duelist.progress?.isOpen ? duelist.progress.total : null,
    dead: duelist.dead,
    actions: actionsOf(referee, seat).map(optionOf),
    inside: seen ? duelist : null,
  };
}

function conditionInWords(duel: StepContext, seat: Seat): string {
  const { label = '', fights } = duel.condition(seat);
  return !fights && canFight(duel, seat) ? `${label}, but fighting on` : label;
}

function overheard(duel: Duel, prompt: Prompt): string {
  const who = capitalised(actorName(duel, prompt.actor));
  if (prompt.publicText) return `${who} ${prompt.publicText}.`;
  const choices = prompt.shape === 'one' ? ` (${prompt.options.map(({ label }) => label).join(' / ')})` : '';
  return `${prompt.text.startsWith(who) ? '' : `${who}: `}${prompt.text}${choices}`;
}
