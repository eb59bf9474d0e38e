import type { JSX } from 'preact';
import { WAYS } from '../../analysis/computer/tempers.ts';
import { capitalised } from '../../common/words.ts';
import { type Pair, ROLE_NAMES, SEATS, type Seat } from '../../game/seat.ts';
import { type Player, TEMPERS, type Temper } from '../../game/setup.ts';
import { rulesNamed } from '../../rules/index.ts';
import { KeepRules, NamedRulesChoice } from '../duelists/named-rules.tsx';
import type { SeatChoice } from '../duelists/roster.ts';
import {
  ArmorChoice,
  extrasIn,
  IfUndecidedChoice,
  OpenDiceChoice,
  OptionsChoice,
  RulesChoice,
  StartChoice,
  type TermsForm,
} from '../duelists/terms.tsx';
import { IS_ONE_FILE } from '../one-file.ts';
import { type ByPost, ByPostFields } from '../shared/by-post.tsx';
import { type MenuOption, OneOf, Tick } from '../ui/controls.tsx';

// All of a new duel's set-up that has a default.

export type Seating = 'open' | 'computer' | 'passing' | 'apart';
/** At a distance, where a seat's duelist comes from. */
type SeatFilledBy = 'brings' | 'prepared' | 'computer';

export interface SetupForm {
  readonly seating: Seating;
  readonly choices: Partial<Pair<SeatChoice | undefined>>;
  readonly sitters: Pair<SeatFilledBy>;
  readonly strength: Player;
  readonly temper?: Temper;
  readonly realDice: Pair<boolean>;
  readonly challenge: boolean;
  readonly assess: boolean;
  readonly gm: boolean;
  readonly openDice?: boolean;
}

export const FIRST_TIME: SetupForm = {
  seating: 'open',
  choices: {},
  sitters: { a: 'brings', b: 'brings' },
  strength: 'master',
  realDice: { a: false, b: false },
  challenge: false,
  assess: false,
  gm: false,
};

const SEATINGS: readonly MenuOption<Seating>[] = [
  { value: 'open', label: 'A game master runs both', detail: 'An open table, with no secrets' },
  {
    value: 'computer',
    label: 'You against the computer',
    detail: 'You are the challenger, and its sheet is hidden',
  },
  {
    value: 'passing',
    label: 'Two players, one device',
    detail: 'You pass it between you, and secrets are kept',
  },
  {
    value: 'apart',
    label: 'Each on their own device',
    detail: 'A link for each seat, at the table or by post',
  },
];

export const SITTERS: readonly MenuOption<SeatFilledBy>[] = [
  { value: 'brings', label: 'A player, who brings a duelist' },
  { value: 'prepared', label: 'A player, with a duelist that I choose' },
  { value: 'computer', label: 'The computer' },
];

interface MoreProps {
  readonly plan: SetupForm;
  readonly terms: { readonly agreed: TermsForm; onChange(agreed: TermsForm): void };
  /** The seats that persons play. */
  readonly people: readonly Seat[];
  readonly hasServer: boolean;
  readonly byPost: ByPost;
  /** The name that a link gave these rules. */
  readonly offered: string | undefined;
  set(change: Partial<SetupForm>): void;
  setByPost(byPost: ByPost): void;
  reseat(seating: Seating): void;
}

/** It is folded away, behind a line that says whatever is in force. */
export function MoreSetUp({
  plan,
  terms,
  people,
  hasServer,
  byPost,
  offered,
  set,
  setByPost,
  reseat,
}: MoreProps): JSX.Element {
  const { agreed } = terms;
  const [rules, apart, isOpen] = [
    rulesNamed(agreed.rules),
    plan.seating === 'apart',
    plan.seating === 'open',
  ];
  const inForce = [
    rules.name,
    SEATINGS.find(({ value }) => value === plan.seating)?.label,
    people.length < 2 && plan.strength !== 'master' && 'The computer is no master',
    people.length < 2 && plan.temper !== 'steady' && plan.temper && `It is ${plan.temper}`,
    apart && !plan.gm && 'No game master',
    plan.challenge && 'With the challenge',
    isOpen ? plan.assess && 'With assessments' : plan.openDice && 'Open dice',
    ...extrasIn(agreed),
  ];
  return (
    <details class="more">
      <summary>
        <b>Change</b> {inForce.filter(Boolean).join(' · ')}
      </summary>
      <NamedRulesChoice {...terms} />
      <div class="columns">
        <RulesChoice {...terms} />
        <div>
          <OneOf
            label="Who is playing"
            value={plan.seating}
            items={SEATINGS.filter(({ value }) => value !== 'apart' || hasServer)}
            onChange={reseat}
          />
          {!hasServer && (
            <p class="muted small">
              {IS_ONE_FILE
                ? 'Duels between devices need a server, which this file cannot be.'
                : 'Duels between devices are off here: no server that hosts them is answering.'}
            </p>
          )}
        </div>
      </div>
      <div class="columns">
        <fieldset>
          <legend>At the table</legend>
          {people.length > 1 &&
            (plan.realDice.a || plan.realDice.b) &&
            SEATS.map((seat) => (
              <Tick
                key={seat}
                label={`Real dice for ${ROLE_NAMES[seat]}`}
                value={plan.realDice[seat]}
                onChange={(real) => set({ realDice: { ...plan.realDice, [seat]: real } })}
              />
            ))}
          <Tick
            label="Play out the challenge"
            detail="The lords' leave, the cause, the place and the time, ending in a letter"
            value={plan.challenge}
            onChange={(challenge) => set({ challenge })}
          />
          {plan.seating === 'open' && rules.facts.some(({ learnedApart }) => !learnedApart) && (
            <Tick
              label="Roll to learn about each other"
              detail="For when your players make the choices"
              value={plan.assess}
              onChange={(assess) => set({ assess })}
            />
          )}
          {plan.seating !== 'open' && !rules.game.hasSymbolDice && (
            <OpenDiceChoice value={plan.openDice === true} onChange={(openDice) => set({ openDice })} />
          )}
          {apart && (
            <Tick
              label="There is a game master"
              detail="Without one, nobody sees both sheets, and nothing can be undone"
              value={plan.gm}
              onChange={(gm) => set({ gm })}
            />
          )}
          {people.length < 2 && (
            <Tick
              label="The computer is a master"
              detail="Otherwise it is an ordinary samurai"
              value={plan.strength === 'master'}
              onChange={(master) => set({ strength: master ? 'master' : 'ordinary' })}
            />
          )}
          {people.length < 2 && (
            <OneOf<Temper>
              label="Its temper"
              value={plan.temper ?? 'steady'}
              items={TEMPERS.map((value) => ({
                value,
                label: capitalised(value),
                detail: capitalised(WAYS[value].about),
              }))}
              onChange={(temper) => set({ temper })}
            />
          )}
          <ArmorChoice {...terms} />
          <StartChoice {...terms} />
          <IfUndecidedChoice {...terms} usual={rules.undecided?.[agreed.terms]} />
        </fieldset>
        <div>
          {apart && <ByPostFields value={byPost} onChange={setByPost} />}
          <OptionsChoice {...terms} />
          <KeepRules {...{ agreed, offered }} />
        </div>
      </div>
    </details>
  );
}
