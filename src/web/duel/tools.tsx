import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { capitalised, slug } from '../../common/words.ts';
import { SEATS } from '../../game/seat.ts';
import { handOvers } from '../../host/hand-overs.ts';
import type { View } from '../../referee/view.ts';
import type { DuelClient, DuelSnapshot } from '../clients/duel-client.ts';
import { SheetLines } from '../duelists/sheet-lines.tsx';
import { Button } from '../ui/controls.tsx';
import { Confirm, Opens } from '../ui/dialog.tsx';
import { download } from '../ui/files.tsx';
import { useAction } from '../ui/hooks.ts';
import { Trouble } from '../ui/page.tsx';
import { ignoreSecondTap } from '../ui/second-tap.ts';
import { ExportDuel } from './export.tsx';
import { AdviceList, RuleFor } from './guidance.tsx';
import { HandOvers } from './hand-over.tsx';
import { LiveOddsChoice } from './live-odds.tsx';
import { type Prose, ProseForm } from './prose.tsx';
import { CopyStory, Letter } from './retelling.tsx';
import { RulingForm } from './ruling.tsx';
import { FirstTerms } from './terms.tsx';

interface ToolsProps {
  readonly client: DuelClient;
  readonly snapshot: DuelSnapshot;
  readonly prose: Prose;
  readonly children?: ComponentChildren;
}

/** What can be done besides answering. `children` go under "More". */
export function Tools({ client, snapshot, prose, children }: ToolsProps): JSX.Element {
  const { view, prompt, isPassed } = snapshot;
  const { send } = prose;
  const action = useAction();
  const plays = SEATS.filter(
    (seat) => view.duelists[seat].player === 'person' && [seat, 'gm'].includes(view.viewer),
  );
  const undo = (): unknown => action.run(() => client.send({ type: 'undo' }).then(ignoreSecondTap));
  const offers = plays.flatMap((by) => view.duelists[by].actions.map((option) => ({ by, option })));
  const exportDuel = async (): Promise<void> =>
    download(
      `${SEATS.map((seat) => slug(view.duelists[seat].name)).join('-vs-')}.duel.json`,
      (await client.record?.()) ?? '',
    );
  return (
    <div class="tools">
      <Trouble text={action.error} />
      {prompt && <FirstTerms prompt={prompt} story={snapshot.story} />}
      {prompt && 'options' in prompt && prompt.actor !== 'gm' && view.duelists[prompt.actor].inside && (
        <Opens kind="quiet" label="Advice">
          {() =>
            [prompt, snapshot.beside ?? []].flat().map((each) => (
              <Fragment key={each.actor}>
                {snapshot.beside && <h3>{each.text}</h3>}
                <AdviceList client={client} prompt={each} />
              </Fragment>
            ))
          }
        </Opens>
      )}
      {prompt && (
        <Opens kind="quiet" label="The rule">
          {() => <RuleFor {...{ client, prompt }} rules={view.rules} />}
        </Opens>
      )}
      {snapshot.undoable &&
        (isPassed ? (
          <Confirm
            kind="quiet"
            label="Undo"
            warning="The last entry is taken back, even if it was the other player's."
            onConfirm={undo}
          />
        ) : (
          <Button kind="quiet" onClick={undo}>
            Undo
          </Button>
        ))}
      <Opens kind="quiet" label="More">
        {(close) => (
          <div class="menu">
            {view.open && !view.result && <LiveOddsChoice />}
            <ProseForm snapshot={snapshot} prose={prose} onSaid={close} />
            {offers.map(({ by, option }) => (
              <Confirm
                key={by + option.id}
                label={`${option.label}, as ${view.duelists[by].name}`}
                warning={`${capitalised(option.leadsTo)}.`}
                onConfirm={() => {
                  close();
                  action.run(() => send({ type: 'action', by, action: option.id }));
                }}
              />
            ))}
            {client.mayRule && !snapshot.outdated && handOvers(view).length > 0 && (
              <Opens label="Finish it for me">
                {() => (
                  <HandOvers view={view} onRule={(ruling) => send({ type: 'ruling', ruling }).then(close)} />
                )}
              </Opens>
            )}
            {client.mayRule && !snapshot.outdated && (
              <Opens label="Game master's ruling">
                {() => (
                  <RulingForm
                    snapshot={snapshot}
                    onRule={(ruling) => send({ type: 'ruling', ruling }).then(close)}
                  />
                )}
              </Opens>
            )}
            {SEATS.some((seat) => view.duelists[seat].inside) && (
              <Opens label="Sheets">{() => <Sheets view={view} />}</Opens>
            )}
            {view.challenge.time && (
              <Opens label="The letter of challenge">{() => <Letter view={view} />}</Opens>
            )}
            <Opens label="Copy the story">{() => <CopyStory client={client} snapshot={snapshot} />}</Opens>
            {client.record && (
              <ExportDuel
                label="Export the duel, with both sheets"
                isSecret={isPassed}
                onExport={() => action.run(exportDuel)}
              />
            )}
            {children}
          </div>
        )}
      </Opens>
    </div>
  );
}

function Sheets({ view }: { view: View }): JSX.Element {
  const duelists = SEATS.flatMap((seat) => view.duelists[seat].inside ?? []);
  return (
    <>
      {duelists.map(({ sheet, broughtSheet }, at) => (
        <SheetLines key={at} rules={view.rules} sheet={sheet} brought={broughtSheet} />
      ))}
    </>
  );
}
