import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../game/seat.ts';
import type { Input } from '../../referee/input.ts';
import type { Told } from '../../referee/log.ts';
import { rollsToRule } from '../../referee/rulings/corrections.ts';
import type { Ruling } from '../../referee/rulings/ruling.ts';
import type { Duelist } from '../../referee/state.ts';
import { rulesNamed } from '../../rules/index.ts';
import type { DuelClient, DuelSnapshot } from '../clients/duel-client.ts';
import { Mend } from '../duelists/mend.tsx';
import { inRoster, mendInRoster } from '../duelists/roster.ts';
import { SheetLines } from '../duelists/sheet-lines.tsx';
import { Tick } from '../ui/controls.tsx';
import { Dialog, Opens } from '../ui/dialog.tsx';
import { RulingForm } from './ruling.tsx';
import { Line } from './story.tsx';
import { TermsIn } from './terms.tsx';

/** A roll in the story, the TN between the duelists, or one of them. */
export type Tapped = { readonly told: Told } | { readonly tn: true } | { readonly seat: Seat };

interface TappedProps {
  readonly client: DuelClient;
  readonly snapshot: DuelSnapshot;
  readonly tapped: Tapped;
  send(input: Input): Promise<void>;
  onClose(): void;
}

/** What there is to say of it, and the game master's ways to change it. */
export function TappedThing({ client, snapshot, tapped, send, onClose }: TappedProps): JSX.Element {
  const { view } = snapshot;
  const mayRule = client.mayRule && !snapshot.outdated;
  const form = { snapshot, onRule: (ruling: Ruling) => send({ type: 'ruling', ruling }).then(onClose) };
  if ('tn' in tapped)
    return (
      <Dialog title="The next TN" onClose={onClose}>
        <RulingForm
          {...form}
          kinds={['tn', 'pool']}
          tn={view.marker?.label === 'TN' ? Number(view.marker.value) : undefined}
        />
      </Dialog>
    );
  if ('told' in tapped) {
    const { seat = 'a', number, roll } = tapped.told;
    const isLast = rollsToRule(snapshot, 'dice', seat, undefined).some((each) => each.number === number);
    const kinds = roll?.tn === undefined ? (['dice', 'pool'] as const) : (['dice', 'pool', 'tn'] as const);
    return (
      <Dialog title="This roll" onClose={onClose}>
        <Line told={tapped.told} />
        {mayRule && isLast && <RulingForm {...form} {...{ kinds, seat, number }} />}
        {mayRule && !isLast && (
          <p class="muted">Only the last such roll can be corrected. Undo goes further back.</p>
        )}
        <TermsIn text={`${roll?.pool}${roll?.tn === undefined ? '' : ' TN'}`} />
      </Dialog>
    );
  }
  const { seat } = tapped;
  const { fullName, inside } = view.duelists[seat];
  return (
    <Dialog title={fullName} onClose={onClose}>
      {mayRule && !view.result && <RulingForm {...form} kinds={['stat', 'pool', 'tn']} seat={seat} />}
      {mayRule && view.result && <p class="muted">The duel is over. To change wounds, undo its end first.</p>}
      {inside && <SheetLines rules={view.rules} sheet={inside.sheet} brought={inside.broughtSheet} />}
      {inside && mayRule && !view.result && (
        <Opens label="Mend the sheet">{() => <MendInDuel {...form} {...{ client, seat, inside }} />}</Opens>
      )}
    </Dialog>
  );
}

interface MendProps extends Pick<TappedProps, 'client' | 'snapshot'> {
  readonly seat: Seat;
  readonly inside: Duelist;
  onRule(ruling: Ruling): Promise<void>;
}

function MendInDuel({ client, snapshot: { view }, seat, inside, onRule }: MendProps): JSX.Element {
  const { broughtSheet, sheet } = inside;
  // One who had no armour to take off would wear any that is added.
  const wasArmored = Boolean(sheet.armor) || !broughtSheet.armor;
  const [armored, setArmored] = useState(wasArmored);
  const [isForGood, setForGood] = useState(true);
  const member = inRoster(broughtSheet);
  return (
    <Mend
      id={`${client.id}.${seat}`}
      rules={rulesNamed(view.rules)}
      options={view.options}
      sheet={broughtSheet}
      isChanged={armored !== wasArmored}
      onSave={async (mended) => {
        await onRule({ kind: 'sheet', seat, sheet: { ...mended(broughtSheet) }, armored });
        if (member && isForGood) await mendInRoster(mended(member.sheet), member);
      }}
    >
      <Tick label="Any armour is worn" value={armored} onChange={setArmored} />
      {member && (
        <Tick
          label="Mend it in my roster too"
          detail="There it stays, whatever is undone here"
          value={isForGood}
          onChange={setForGood}
        />
      )}
    </Mend>
  );
}
