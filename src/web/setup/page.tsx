import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Pair, pair, ROLE_NAMES, SEATS, type Seat } from '../../game/seat.ts';
import type { Player, Temper } from '../../game/setup.ts';
import type { Sheet } from '../../game/sheet.ts';
import type { CreateRequest } from '../../host/api.ts';
import { rulesNamed } from '../../rules/index.ts';
import { beginDuel } from '../clients/local.ts';
import { KeepRules } from '../duelists/named-rules.tsx';
import { DuelistPicker } from '../duelists/picker.tsx';
import {
  choiceOrFallback,
  type ListedDuelist,
  listFor,
  NEW,
  roster,
  rulesFollowing,
  type SeatChoice,
  sheetOfChoice,
  storedIdOf,
  usualDuelists,
} from '../duelists/roster.ts';
import { LONGEST_NAME, useTerms, usualTerms } from '../duelists/table-rules.ts';
import { setupOf, TermsChoice, type TermsForm, termsInWords } from '../duelists/terms.tsx';
import { linkedTerms } from '../odds/linked.ts';
import { go, route, setQuery } from '../route.ts';
import { replyTo, serverApi, serverInfo } from '../shared/api.ts';
import { type ByPost, requestFor } from '../shared/by-post.tsx';
import { titleOf } from '../shared/roles.ts';
import { remember, useRemembered } from '../storage/remembered.ts';
import { invitations } from '../storage/stores.ts';
import { Button, Select, Tick } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useAction, useAsync } from '../ui/hooks.ts';
import { Page, Trouble } from '../ui/page.tsx';
import { FIRST_TIME, MoreSetUp, type Seating, type SetupForm, SITTERS } from './arrangement.tsx';

export function NewDuelPage(): JSX.Element | null {
  return roster.value && <NewDuel />;
}

function NewDuel(): JSX.Element {
  const [chosen, setChosen] = useTerms(usualTerms(), (next) => remember('agreed', next));
  const { query } = route.value;
  // A link's rules are shown as they came, until one of them is changed.
  const agreed = query.has('rules') ? linkedTerms() : chosen;
  const offered = query.get('name')?.slice(0, LONGEST_NAME);
  const setAgreed = (next: TermsForm): void => {
    setChosen(next);
    if (query.has('rules')) setQuery({});
  };
  const [stored, store] = useRemembered('arrangement', FIRST_TIME);
  const hasServer = useAsync(null, serverInfo).value !== null;
  const [byPost, setByPost] = useRemembered<ByPost>('by-post', {});
  const action = useAction();
  const plan = { ...stored, seating: stored.seating === 'apart' && !hasServer ? 'open' : stored.seating };
  const set = (change: Partial<SetupForm>): void => store({ ...stored, ...change });
  /** On a device that two players share, whose typed sheet is on the screen. */
  const [typing, setTyping] = useState<Seat | null>(null);
  const rules = rulesNamed(agreed.rules);
  const setup = setupOf(agreed);
  const apart = plan.seating === 'apart';
  const besides = (id: string | undefined): ListedDuelist[] =>
    usualDuelists(rules).filter((each) => each.id !== id);
  const challenger = choiceOrFallback(rules, plan.choices.a, besides(plan.choices.b?.id));
  const choices = { a: challenger, b: choiceOrFallback(rules, plan.choices.b, besides(challenger.id)) };
  const isComputer = pair((seat) =>
    apart ? plan.sitters[seat] === 'computer' : plan.seating === 'computer' && seat === 'b',
  );
  const isChosenHere = (seat: Seat): boolean => !apart || plan.sitters[seat] !== 'brings';
  const people = SEATS.filter((seat) => !isComputer[seat]);
  const [roller, second] = people.filter((seat) => plan.realDice[seat]);

  const isPassed = plan.seating === 'passing';
  /** Another seating, which would show what two players have typed in secret. */
  const [uncovering, setUncovering] = useState<Seating | null>(null);
  const reseat = (seating: Seating): void => {
    const isHidden = (each: Seat): boolean => choices[each].id === NEW && typing !== each;
    if (isPassed && SEATS.some(isHidden)) setUncovering(seating);
    else set({ seating });
  };
  const choose = (seat: Seat, choice: SeatChoice, sheet?: Sheet): void => {
    // The challenger's edition holds, once a challenger has been chosen.
    const opponent =
      seat === 'b' ? listFor(rules).find(({ id }) => id === plan.choices.a?.id)?.sheet : undefined;
    const next = sheet ? rulesFollowing(rules, sheet, opponent) : rules;
    if (next !== rules) setAgreed({ ...agreed, rules: next.id });
    if (choice.id === NEW && !choices[seat].draft) setTyping(seat);
    set({ choices: { ...stored.choices, [seat]: choice } });
  };

  async function begin(): Promise<void> {
    const sheets = pair((seat) =>
      isChosenHere(seat) ? sheetOfChoice(rules, setup.options, choices[seat], ROLE_NAMES[seat]) : undefined,
    );
    const sources: Pair<string | null> = { a: null, b: null };
    for (const seat of SEATS)
      sources[seat] = sheets[seat] ? await storedIdOf(choices[seat], sheets[seat]) : null;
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
    const { id, links } = await replyTo(serverApi().duels.$post({ json: shared }));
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
      <div class="columns">
        {SEATS.map((seat) => (
          <section key={seat} class="seat" aria-label={`The seat of ${ROLE_NAMES[seat]}`}>
            {apart && (
              <Select
                label={`Who plays ${ROLE_NAMES[seat]}`}
                value={plan.sitters[seat]}
                items={SITTERS}
                onChange={(controller) => set({ sitters: { ...plan.sitters, [seat]: controller } })}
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
                isAnyGame
                onChange={(choice, sheet) => choose(seat, choice, sheet)}
              />
            )}
          </section>
        ))}
      </div>
      <TermsChoice {...terms} />
      {people.length > 0 && (
        <Tick
          label="Real dice, which you roll and tap in"
          detail={roller && !second && people.length > 1 ? `For ${ROLE_NAMES[roller]} only` : undefined}
          value={roller !== undefined}
          onChange={(real) => set({ realDice: pair(() => real) })}
        />
      )}
      <MoreSetUp {...{ plan, terms, people, hasServer, byPost, offered, set, setByPost, reseat }} />
      <div class="commit">
        <Trouble text={action.error} />
        <Button kind="primary" onClick={() => action.run(begin)}>
          {apart ? 'Make the links' : 'Begin the duel'}
        </Button>
      </div>
    </Page>
  );
}
