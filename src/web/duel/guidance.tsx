import type { JSX } from 'preact';
import type { Advice, AdvisedOption } from '../../analysis/advice/advice.ts';
import { capitalised, listed, percent } from '../../common/words.ts';
import { PLAINLY } from '../../game/choice.ts';
import type { Option, Prompt } from '../../game/prompt.ts';
import type { NumberedPrompt } from '../../referee/view.ts';
import { rulesNamed } from '../../rules/index.ts';
import { adviceFigures } from '../../text/odds.ts';
import type { DuelClient } from '../clients/duel-client.ts';
import { loadManual, sectionFor } from '../manual.ts';
import type { ManualSection } from '../manual-pages.ts';
import { recall } from '../storage/remembered.ts';
import { type AsyncResult, useAsync } from '../ui/hooks.ts';
import { Lines, Trouble } from '../ui/page.tsx';
import { type AnswerDraft, unsentKey } from './answering.ts';
import { nearest } from './declare.tsx';
import { chosenAlready } from './symbols/advised.ts';

const OPTIONS_ADVISED = 5;

/** An error that is wider than this is not left folded away. */
const WIDE_ERROR = 0.02;

function useAdvice(client: DuelClient, prompt: NumberedPrompt): AsyncResult<Advice> {
  return useAsync(`${prompt.actor} ${prompt.number}`, (signal) => client.advise(prompt, signal));
}

export function AdviceList({ client, prompt }: { client: DuelClient; prompt: NumberedPrompt }): JSX.Element {
  const { value, error, retry } = useAdvice(client, prompt);
  if (!value) return error ? <Trouble text={error} onRetry={retry} /> : <p role="status">Weighing it up…</p>;
  const [best] = value.options;
  return (
    <>
      <ol class="advice scored">
        {value.options.slice(0, OPTIONS_ADVISED).map((option) => (
          <li key={option.id}>
            <details>
              <summary>
                <span>{option.label}</span> <b>{percent(option.score, 1)}</b>
                <div class="gauge" style={{ '--share': `${100 * option.score}%` }} />
                <small>{option.line}</small>
              </summary>
              <p>{capitalised(adviceFigures(option))}.</p>
              <p class="muted">{option.reason}</p>
            </details>
          </li>
        ))}
      </ol>
      {value.options.length ? (
        <details>
          <summary class="muted small">
            {value.openBook ? 'Scores' : 'Estimated scores'} with best play
            {value.error && value.error > WIDE_ERROR ? `, good to about ±${percent(value.error)}` : ''}
            {best?.dies ? `. You die ${percent(best.dies)}` : ''}
          </summary>
          <p>A score is the chance to win plus half the chance to draw.</p>
          {value.options.length > OPTIONS_ADVISED && (
            <p>No other choice {value.unweighed.length ? 'that has a figure ' : ''}is better.</p>
          )}
          <Lines class="muted" lines={value.notes} />
        </details>
      ) : (
        <Lines lines={value.notes} />
      )}
    </>
  );
}

export function ManualText({ section }: { section: ManualSection }): JSX.Element {
  // This is the project's own manual, compiled at build time. No user's text is ever set this way.
  return <div class="manual" dangerouslySetInnerHTML={{ __html: section.html }} />;
}

/** What each choice on the screen does, in full, and then the rule. */
export function RuleFor({
  client,
  rules,
  prompt,
}: {
  client: DuelClient;
  rules: string;
  prompt: Prompt;
}): JSX.Element {
  const { value: found, error } = useAsync(prompt.topic, async () =>
    sectionFor(await loadManual(), rules, prompt.topic),
  );
  const { declared = PLAINLY, showsRare } = recall<AnswerDraft>(unsentKey(client, prompt), {});
  const isShown = ({ isRare, keeps, spends, paysFor }: Option): boolean =>
    (showsRare || !isRare) && !(keeps || spends || paysFor);
  const shown = prompt.shape === 'one' ? prompt.options.filter(isShown) : [];
  const roll = nearest(
    shown.filter(({ declares }) => declares),
    declared,
  );
  return (
    <>
      {shown
        .filter((option) => option.brief && (option === roll || !option.declares))
        .map(({ id, label, leadsTo }) => (
          <p key={id}>
            <b>{label}</b>: {leadsTo}.
          </p>
        ))}
      <Trouble text={error} />
      {found && <h3>{found.section.title}</h3>}
      {found && <ManualText section={found.section} />}
      {!rulesNamed(rules).game.hasSymbolDice && (
        <p>
          <a href="#/rules/duel/dice">How dice, TNs and Raises work</a>
        </p>
      )}
      <a href={`#/rules/${found?.page ?? rules}`}>All the rules, and what their marks mean</a>
    </>
  );
}

/** In a practice duel: the rule at hand, and what a master would do. It is brief, and Advice has the rest. */
export function Coach({
  client,
  rules,
  prompt,
}: {
  client: DuelClient;
  rules: string;
  prompt: NumberedPrompt;
}): JSX.Element {
  const { value: found } = useAsync(prompt.topic, async () =>
    sectionFor(await loadManual(), rules, prompt.topic),
  );
  const ranked = useAdvice(client, prompt).value?.options ?? [];
  const chosen = chosenAlready(prompt);
  const picks = ranked
    .filter(({ id }) => chosen === undefined || id === chosen)
    .slice(0, prompt.shape === 'several' ? prompt.count : 1);
  const [best] = picks;
  const options: readonly Option[] = 'options' in prompt ? prompt.options : [];
  const option = options.find(({ id }) => id === best?.id);
  const declared = option?.declares;
  const isSetBelow =
    option?.paysFor || declared?.raises || declared?.point || declared?.invokes || declared?.tactics;
  const quoted = ({ id, label }: AdvisedOption): string =>
    `"${options.find((each) => each.id === id && !each.declares && !each.spends)?.brief?.[0] ?? label}"`;
  const rival = ranked.find(({ id }) => id === best?.beats?.id);
  const why = rival
    ? `It beats ${quoted(rival)}, because ${best?.beats?.because}.`
    : best?.line || best?.reason;
  const mixed = ranked
    .toSorted((x, y) => (y.mix ?? 0) - (x.mix ?? 0))
    .flatMap((each) => (each.mix ? `${quoted(each)} ${percent(each.mix)}` : []));
  return (
    <p class="coach">
      {found?.rule}{' '}
      {best?.mix ? (
        <i>A master would choose at random: {mixed.join(', ')}.</i>
      ) : best && option?.keeps && chosen ? (
        <i>
          A master would keep {option.leadsTo}. {best.line}
        </i>
      ) : (
        best && (
          <i>
            A master would choose {listed(picks.map(quoted))}
            {isSetBelow ? ', which you can set below' : ''}. {why}
          </i>
        )
      )}
    </p>
  );
}
