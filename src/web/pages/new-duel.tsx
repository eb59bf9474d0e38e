import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { WAYS } from '../../analysis/tempers.ts';
import { capitalised } from '../../common/words.ts';
import { type Pair, pair, ROLE_NAMES, SEATS, type Seat } from '../../game/seat.ts';
import { type Player, TEMPERS, type Temper } from '../../game/setup.ts';
import type { CreateRequest, Links } from '../../host/api.ts';
import { rulesNamed } from '../../rules/index.ts';
import { KeepRules, NamedRulesChoice } from '../duelists/named-rules.tsx';
import { DuelistPicker } from '../duelists/picker.tsx';
import { type Choice, kept, NEW, resolved, sheetOfChoice } from '../duelists/roster.ts';
import { LONGEST_NAME, useTerms, usualTerms } from '../duelists/table-rules.ts';
import {
  type Agreed,
  ArmorChoice,
  IfUndecidedChoice,
  OpenDiceChoice,
  OptionsChoice,
  RulesChoice,
  StartChoice,
  setupOf,
  TermsChoice,
  termsInWords,
} from '../duelists/terms.tsx';
import { IS_ONE_FILE } from '../one-file.ts';
import { go, route, setQuery } from '../route.ts';
import { call, serverInfo } from '../shared/api.ts';
import { type ByPost, ByPostFields, requestFor } from '../shared/by-post.tsx';
import { titleOf } from '../shared/roles.ts';
import { remember, useRemembered } from '../storage/remembered.ts';
import { invitations } from '../storage/shelves.ts';
import { beginDuel } from '../table/local.ts';
import { Button, type Item, OneOf, Select, Tick } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useAction, useAsync } from '../ui/hooks.ts';
import { Page, Trouble } from '../ui/page.tsx';
import { linkedTerms } from './linked.ts';

type Seating = 'open' | 'computer' | 'passing' | 'apart';
/** At a distance, where a seat's duelist comes from. */
type Sitter = 'brings' | 'prepared' | 'computer';

interface Arrangement {
  readonly seating: Seating;
  readonly choices: Partial<Pair<Choice | undefined>>;
  readonly sitters: Pair<Sitter>;
  readonly strength: Player;
  readonly temper?: Temper;
  readonly realDice: Pair<boolean>;
  readonly challenge: boolean;
  readonly assess: boolean;
  readonly gm: boolean;
  readonly openDice?: boolean;
}

const FIRST_TIME: Arrangement = {
  seating: 'open',
  choices: {},
  sitters: { a: 'brings', b: 'brings' },
  strength: 'master',
  realDice: { a: false, b: false },
  challenge: false,
  assess: false,
  gm: false,
};

const SEATINGS: readonly Item<Seating>[] = [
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

const SITTERS: readonly Item<Sitter>[] = [
  { value: 'brings', label: 'A player, who brings a duelist' },
  { value: 'prepared', label: 'A player, with a duelist that I choose' },
  { value: 'computer', label: 'The computer' },
];

export function NewDuelPage(): JSX.Element {
  const [chosen, setChosen] = useTerms(usualTerms(), (next) => remember('agreed', next));
  const { query } = route.value;
  // A link's rules are shown as they came, until one of them is changed.
  const agreed = query.has('rules') ? linkedTerms() : chosen;
  const offered = query.get('name')?.slice(0, LONGEST_NAME);
  const setAgreed = (next: Agreed): void => {
    setChosen(next);
    if (query.has('rules')) setQuery({});
  };
  const [stored, store] = useRemembered('arrangement', FIRST_TIME);
  const hasServer = useAsync(null, serverInfo).value !== null;
  const [byPost, setByPost] = useRemembered<ByPost>('by-post', {});
  const action = useAction();
  const plan = { ...stored, seating: stored.seating === 'apart' && !hasServer ? 'open' : stored.seating };
  const set = (change: Partial<Arrangement>): void => store({ ...stored, ...change });
  /** On a device that two players share, whose typed sheet is on the screen. */
  const [typing, setTyping] = useState<Seat | null>(null);
  const rules = rulesNamed(agreed.rules);
  const setup = setupOf(agreed);
  const apart = plan.seating === 'apart';
  const choices = pair((seat) => resolved(rules, plan.choices[seat], seat === 'a' ? 1 : 2));
  const isComputer = pair((seat) =>
    apart ? plan.sitters[seat] === 'computer' : plan.seating === 'computer' && seat === 'b',
  );
  const isChosenHere = (seat: Seat): boolean => !apart || plan.sitters[seat] !== 'brings';
  const people = SEATS.filter((seat) => !isComputer[seat]);

  const isPassed = plan.seating === 'passing';
  /** Another seating, which would show what two players have typed in secret. */
  const [uncovering, setUncovering] = useState<Seating | null>(null);
  const reseat = (seating: Seating): void => {
    const isHidden = (each: Seat): boolean => choices[each].id === NEW && typing !== each;
    if (isPassed && SEATS.some(isHidden)) setUncovering(seating);
    else set({ seating });
  };
  const choose = (seat: Seat, choice: Choice): void => {
    if (choice.id === NEW && !choices[seat].draft) setTyping(seat);
    set({ choices: { ...stored.choices, [seat]: choice } });
  };

  async function begin(): Promise<void> {
    const sheets = pair((seat) =>
      isChosenHere(seat) ? sheetOfChoice(rules, setup.options, choices[seat]) : undefined,
    );
    const sources: Pair<string | null> = { a: null, b: null };
    for (const seat of SEATS) sources[seat] = sheets[seat] ? await kept(choices[seat], sheets[seat]) : null;
    set({
      choices: pair((seat) =>
        sources[seat] && choices[seat].id === NEW
          ? { id: sources[seat] }
          : stored.choices[seat] && { ...stored.choices[seat], holds: undefined },
      ),
    });
    remember('agreed', agreed);
    const players = pair((seat): Player => (isComputer[seat] ? plan.strength : 'person'));
    const request = {
      ...setup,
      players,
      tempers: pair((seat): Temper => (isComputer[seat] && plan.temper) || 'steady'),
      challenge: plan.challenge,
      openDice: plan.openDice && plan.seating !== 'open',
      realDice: pair((seat) => plan.realDice[seat] && !isComputer[seat]),
    };
    if (!apart && sheets.a && sheets.b) {
      const open = plan.seating === 'open';
      const known = open && plan.assess ? { a: [], b: [] } : undefined;
      const setup = {
        ...request,
        sheets: { a: sheets.a, b: sheets.b },
        open,
        known,
        gm: plan.seating !== 'computer',
      };
      return go(`duel/${await beginDuel(setup, { sources })}`);
    }
    const shared: CreateRequest = {
      ...request,
      ...requestFor(byPost),
      gm: plan.gm,
      sheets: pair((seat) => sheets[seat] && { ...sheets[seat] }),
    };
    const { id, links } = await call<{ id: string; links: Links }>('POST', 'duels', null, { body: shared });
    await invitations.put({
      id,
      links,
      title: titleOf(pair((seat) => sheets[seat]?.name)),
    });
    setByPost({ turnSeconds: byPost.turnSeconds });
    go(`invite/${id}`);
  }

  const terms = { agreed, onChange: setAgreed };
  return (
    <Page title="A new duel" wide>
      {query.has('rules') && (
        <div class="card">
          <p>
            This link has set the rules{offered ? ` to “${offered}”` : ''}: {termsInWords(agreed)}
          </p>
          <KeepRules {...{ agreed, offered }} />
        </div>
      )}
      {uncovering && (
        <Dialog title="Are you sure?" onClose={() => setUncovering(null)}>
          <p>The sheets that are hidden will be shown. Go on only if their players agree.</p>
          <Button kind="primary" onClick={() => [set({ seating: uncovering }), setUncovering(null)]}>
            Yes: show them
          </Button>
        </Dialog>
      )}
      <NamedRulesChoice {...terms} />
      <div class="columns three">
        <RulesChoice {...terms} />
        <TermsChoice {...terms} />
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
        {SEATS.map((seat) => (
          <section key={seat} class="card" aria-label={`The seat of ${ROLE_NAMES[seat]}`}>
            {apart && (
              <Select
                label={`Who plays ${ROLE_NAMES[seat]}`}
                value={plan.sitters[seat]}
                items={SITTERS}
                onChange={(sitter) => set({ sitters: { ...plan.sitters, [seat]: sitter } })}
              />
            )}
            {isChosenHere(seat) && (
              <DuelistPicker
                who={ROLE_NAMES[seat]}
                rules={rules}
                options={setup.options}
                discreet={isPassed || (apart ? !plan.gm : isComputer[seat])}
                hiding={
                  isPassed ? { isOn: typing !== seat, set: (on) => setTyping(on ? null : seat) } : undefined
                }
                choice={choices[seat]}
                onChange={(choice) => choose(seat, choice)}
              />
            )}
          </section>
        ))}
      </div>
      <div class="columns">
        <fieldset>
          <legend>At the table</legend>
          {people.length > 0 && (
            <Tick
              label="Real dice"
              detail="You roll, and tap in what they show"
              value={people.some((seat) => plan.realDice[seat])}
              onChange={(real) => set({ realDice: pair(() => real) })}
            />
          )}
          {people.length > 1 &&
            (plan.realDice.a || plan.realDice.b) &&
            SEATS.map((seat) => (
              <div key={seat} class="indented">
                <Tick
                  label={`For ${ROLE_NAMES[seat]}`}
                  value={plan.realDice[seat]}
                  onChange={(real) => set({ realDice: { ...plan.realDice, [seat]: real } })}
                />
              </div>
            ))}
          <Tick
            label="Play out the challenge"
            detail="The lords' leave, the cause, the place and the time, ending in a letter"
            value={plan.challenge}
            onChange={(challenge) => set({ challenge })}
          />
          {plan.seating === 'open' && (
            <Tick
              label="Roll to learn about each other"
              detail="For when your players make the choices"
              value={plan.assess}
              onChange={(assess) => set({ assess })}
            />
          )}
          {plan.seating !== 'open' && (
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
          <IfUndecidedChoice {...terms} usual={rules.undecided[agreed.terms]} />
        </fieldset>
        <div>
          {apart && <ByPostFields value={byPost} onChange={setByPost} />}
          <OptionsChoice {...terms} />
          <KeepRules {...{ agreed, offered }} />
        </div>
      </div>
      <div class="commit">
        <Trouble text={action.error} />
        <Button kind="primary" onClick={() => action.run(begin)}>
          {apart ? 'Make the links' : 'Begin the duel'}
        </Button>
      </div>
    </Page>
  );
}
