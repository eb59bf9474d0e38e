import type { JSX } from 'preact';
import * as z from 'zod/mini';
import { capitalised } from '../../common/words.ts';
import type { TournamentRequest } from '../../host/api.ts';
import { rulesNamed } from '../../rules/index.ts';
import { DRAWS_IN_WORDS } from '../../text/bracket.ts';
import { conditionsOf } from '../../tournament/bouts.ts';
import { newTournament } from '../../tournament/entry.ts';
import { CARRIED, DRAWS, LONGEST_TITLE, planSchema, type TournamentPlan } from '../../tournament/plan.ts';
import { NamedRulesChoice } from '../duelists/named-rules.tsx';
import { listFor } from '../duelists/roster.ts';
import { useTerms } from '../duelists/table-rules.ts';
import {
  ArmorChoice,
  IfUndecidedChoice,
  OpenDiceChoice,
  OptionsChoice,
  RulesChoice,
  StartChoice,
  setupOf,
  TermsChoice,
  type TermsForm,
} from '../duelists/terms.tsx';
import { go } from '../route.ts';
import { replyTo, serverApi, serverInfo } from '../shared/api.ts';
import { type ByPost, ByPostFields, requestFor } from '../shared/by-post.tsx';
import { useRemembered } from '../storage/remembered.ts';
import { Button, OneOf, Select, SomeOf, TextField, Tick } from '../ui/controls.tsx';
import { useAction, useAsync } from '../ui/hooks.ts';
import { Page, Trouble } from '../ui/page.tsx';
import { type EntrantRow, Field } from './field.tsx';
import { keepLink } from './links.tsx';
import { keepTournament } from './local.ts';

type Choices = Pick<
  TournamentPlan,
  'title' | 'format' | 'thirdPlace' | 'seeding' | 'carry' | 'draws' | 'gmPlays' | 'openDice' | 'realDice'
>;

interface Form {
  readonly choices: Choices;
  readonly agreed?: TermsForm;
  readonly lines: readonly EntrantRow[];
  readonly isHosted: boolean;
  readonly byPost: ByPost;
}

const FIRST_CHOICES: Choices = {
  title: '',
  format: 'knock-out',
  seeding: 'order',
  carry: [],
  draws: 'again',
  gmPlays: 'master',
  openDice: false,
  realDice: false,
};

const CARRIED_IN_WORDS = {
  wounds: 'Wounds',
  points: 'Void points or Drama Dice spent',
  uses: 'Uses of Luck and the like',
};

export function NewTournamentPage(): JSX.Element {
  const [form, setForm] = useRemembered<Form>('new-tournament', {
    choices: FIRST_CHOICES,
    lines: [],
    isHosted: false,
    byPost: {},
  });
  const set = (change: Partial<Form>): void => setForm({ ...form, ...change });
  const hasServer = useAsync(null, serverInfo).value !== null;
  const action = useAction();
  const [agreed, setAgreed] = useTerms(form.agreed, (next) => set({ agreed: next }));
  const { byPost } = form;
  const isHosted = form.isHosted && hasServer;
  const rules = rulesNamed(agreed.rules);
  const draws = DRAWS.filter((each) => each !== 'half' || form.choices.format === 'round-robin');
  const choices = { ...form.choices, draws: draws.find((each) => each === form.choices.draws) ?? 'again' };
  const choice = <Key extends keyof Choices>(
    key: Key,
  ): { value: Choices[Key]; onChange(value: Choices[Key]): void } => ({
    value: choices[key],
    onChange: (value) => set({ choices: { ...choices, [key]: value } }),
  });
  const sheets = new Map(listFor(rules).flatMap(({ id, sheet }) => (sheet.dead ? [] : [[id, sheet]])));
  const lines = form.lines.filter(({ id }) => (id ? sheets.has(id) : isHosted));
  const plan = z.parse(planSchema, {
    ...choices,
    ...setupOf(agreed),
    title: choices.title.trim() || undefined,
    undecided: agreed.undecided === 'ask' ? undefined : setupOf(agreed).undecided,
    armored: agreed.armored,
  });

  async function create(): Promise<void> {
    const entrants = lines.map(({ id = '', name, player }) => {
      const sheet = sheets.get(id);
      return { name, player, sheet: sheet && { ...sheet } };
    });
    const live = newTournament(plan, entrants);
    const sources = lines.map(({ id = null }) => id);
    if (!isHosted) return go(`bracket/${await keepTournament(live, sources)}`);
    const body: TournamentRequest = { ...plan, entrants, ...requestFor(byPost) };
    const { id, links } = await replyTo(serverApi().tournaments.$post({ json: body }));
    await keepLink({ id, secret: links.gm }, plan.title, 'gm', undefined, { links, sources });
    set({ byPost: { turnSeconds: byPost.turnSeconds } });
    go(`bracket/${id}/${links.gm}`);
  }

  const terms = { agreed, brief: true, onChange: setAgreed };
  return (
    <Page title="A new tournament" wide>
      <div class="columns">
        <div>
          <TextField label="Its name" hint="The Winter Court" longest={LONGEST_TITLE} {...choice('title')} />
          <NamedRulesChoice {...terms} />
          <RulesChoice {...terms} />
          <TermsChoice {...terms} />
          {hasServer && (
            <OneOf
              label="Where it is played"
              value={isHosted}
              items={[
                { value: false, label: 'On this device', detail: 'It needs no network' },
                {
                  value: true,
                  label: 'Each on their own device',
                  detail: 'A link for each player, at the table or by post',
                },
              ]}
              onChange={(hosted) => set({ isHosted: hosted })}
            />
          )}
          <Field {...{ rules, isHosted, lines }} onChange={(next) => set({ lines: next })} />
        </div>
        <div>
          <OneOf<Choices['format']>
            label="Format"
            {...choice('format')}
            items={[
              { value: 'knock-out', label: 'Knock-out', detail: 'The top seeds get any byes' },
              {
                value: 'round-robin',
                label: 'Round robin',
                detail: 'Everyone meets everyone, for a point a win',
              },
            ]}
          />
          {choices.format === 'knock-out' && (
            <Tick
              label="A bout for third place"
              value={choices.thirdPlace === true}
              onChange={choice('thirdPlace').onChange}
            />
          )}
          <Select<Choices['seeding']>
            label="Seeding"
            {...choice('seeding')}
            items={[
              { value: 'order', label: 'In the order of the list' },
              { value: 'strength', label: 'By strength' },
              { value: 'lot', label: 'By lot' },
            ]}
          />
          <Select<Choices['draws']>
            label="A drawn bout"
            {...choice('draws')}
            items={draws.map((value) => ({ value, label: capitalised(DRAWS_IN_WORDS[value]) }))}
          />
          <SomeOf
            label="What carries from bout to bout"
            value={choices.carry}
            items={CARRIED.map((value) => ({
              value,
              label: CARRIED_IN_WORDS[value],
              detail: value === 'wounds' ? 'They add up, so even a first cut can come to kill' : undefined,
            }))}
            onChange={(ticked) => choice('carry').onChange(CARRIED.filter((each) => ticked.includes(each)))}
          />
          <Select<Choices['gmPlays']>
            label="Who plays the entrants that are no player's"
            {...choice('gmPlays')}
            items={[
              { value: 'master', label: 'The computer, as a master' },
              { value: 'ordinary', label: 'The computer, as an ordinary samurai' },
              { value: 'person', label: 'I do, when they meet a player' },
            ]}
          />
          <fieldset>
            <legend>At the table</legend>
            <Tick
              label="Real dice"
              detail="Players roll, and tap in what they show"
              {...choice('realDice')}
            />
            {!rules.game.hasSymbolDice && <OpenDiceChoice {...choice('openDice')} />}
            <ArmorChoice {...terms} />
            <StartChoice {...terms} />
            <IfUndecidedChoice
              {...terms}
              usual={conditionsOf({ ...plan, undecided: undefined }).undecided ?? 'fight'}
            />
          </fieldset>
          <OptionsChoice {...terms} />
          {isHosted && <ByPostFields value={byPost} onChange={(next) => set({ byPost: next })} />}
        </div>
      </div>
      <div class="commit">
        <Trouble text={action.error} />
        <Button kind="primary" onClick={() => action.run(create)}>
          Create the tournament
        </Button>
      </div>
    </Page>
  );
}
