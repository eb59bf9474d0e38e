import type { ComponentChildren, JSX } from 'preact';
import { capitalised } from '../../common/words.ts';
import type { Gauge } from '../../game/rule-set.ts';
import { other, SEATS, type Seat } from '../../game/seat.ts';
import { TERMS_IN_WORDS } from '../../game/setup.ts';
import type { Told } from '../../referee/log.ts';
import type { View } from '../../referee/view.ts';
import { rulesNamed } from '../../rules/index.ts';
import { Covering } from '../ui/controls.tsx';
import { type Pose, Standoff } from '../ui/samurai.tsx';
import type { Tapped } from './tapped.tsx';

/** A longer name would take more than two lines. */
const LONGEST_SHOWN = 28;

function poseOf({ result, duelists }: View, story: readonly Told[], seat: Seat): Pose {
  if (duelists[seat].dead || result?.winner === other(seat)) return 'kneeling';
  const last = story.findLast(
    (told) =>
      !told.undone &&
      (told.kind === 'resheathe' ||
        told.kind === 'fight' ||
        (told.seat === seat && ['hit', 'miss'].includes(told.kind))),
  );
  return last && last.kind !== 'resheathe' ? 'cutting' : 'ready';
}

interface StageProps {
  readonly view: View;
  readonly story: readonly Told[];
  readonly mayRule: boolean;
  readonly children: ComponentChildren;
  onTap(tapped: Tapped): void;
}

export function Stage({ view, story, mayRule, children, onTap }: StageProps): JSX.Element {
  const { marker } = view;
  return (
    <section class="stage" aria-label={`A duel ${TERMS_IN_WORDS[view.terms]}`}>
      <div class="scene">
        <Standoff a={poseOf(view, story, 'a')} b={poseOf(view, story, 'b')} />
        {marker && (
          <p class="marker">
            <small>{marker.label}</small> <b key={marker.value}>{marker.value}</b>
            {mayRule && <Covering label="Change the next TN" onTap={() => onTap({ tn: true })} />}
          </p>
        )}
      </div>
      {SEATS.map((seat) => (
        <Duelist key={seat} {...{ view, seat }}>
          {(mayRule || view.duelists[seat].inside) && (
            <Covering
              label={`The wounds and sheet of ${view.duelists[seat].name}`}
              onTap={() => onTap({ seat })}
            />
          )}
        </Duelist>
      ))}
      {children}
    </section>
  );
}

function Duelist({
  view,
  seat,
  children,
}: {
  view: View;
  seat: Seat;
  children: ComponentChildren;
}): JSX.Element {
  const { fullName, wounds, condition, reserves, armor, inside, dead, player, temper } = view.duelists[seat];
  const { stats, armorIs } = rulesNamed(view.rules).game;
  const hurts = stats.filter(
    ({ key, label }) => wounds[key] && !reserves.some((each) => each.label === label),
  );
  const gauges: Gauge[] = [
    ...reserves,
    ...hurts.map(({ key, label }) => ({ label, value: `${wounds[key]}` })),
    ...(armor ? [{ label: 'Armour', value: `${armorIs ? '' : '+'}${armor}` }] : []),
  ];
  const learned = inside ? [] : Object.values(view.duelists[other(seat)].inside?.learned ?? {});
  return (
    <div class={`duelist seat-${seat}`}>
      <h2 class={view.waiting.some(({ actor }) => actor === seat) ? 'to-act' : ''}>
        {fullName.length > LONGEST_SHOWN || fullName === view.duelists[other(seat)].fullName
          ? view.duelists[seat].name
          : fullName}
      </h2>
      <ul>
        {player !== 'person' && <li>The computer{temper !== 'steady' && `, ${temper}`}</li>}
        {gauges.map(({ label, value, share }) => (
          <li
            key={label}
            class={share === undefined ? undefined : 'meter'}
            style={{ '--share': `${100 * Math.min(1, share ?? 0)}%` }}
          >
            {label} <b>{value}</b>
          </li>
        ))}
        {(dead || condition) && <li class="hurt">{dead ? 'Dead' : capitalised(condition ?? '')}</li>}
        {learned.map((fact) => (
          <li key={fact} class="learned">
            {capitalised(fact)}
          </li>
        ))}
      </ul>
      {children}
    </div>
  );
}
