import type { JSX } from 'preact';
import type { Chances } from '../../analysis/chances.ts';
import { percent } from '../../common/words.ts';

/** The first row is the columns' headings, and the first cell of each row is that row's. */
export function Figures({
  caption,
  rows: [head = [], ...rows],
}: {
  caption: string;
  rows: readonly (readonly string[])[];
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls must be reachable by keyboard
    <section class="figures" tabIndex={0} aria-label={caption}>
      <table>
        <thead>
          <tr>
            {head.map((cell, at) => (
              <th key={at} scope="col">
                {cell}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{first}</th>
              {cells.map((cell, at) => (
                <td key={at}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Bar({
  chances,
}: {
  chances: Pick<Chances, 'win' | 'draw' | 'loss'> | undefined;
}): JSX.Element {
  return (
    <div class="bar" aria-hidden="true">
      {(['win', 'draw', 'loss'] as const).map((kind) => (
        <span key={kind} class={kind} style={{ flexGrow: chances?.[kind] ?? 0 }} />
      ))}
    </div>
  );
}

export function OutcomeBar({
  chances: { win, draw, loss },
  labels,
}: {
  chances: Chances;
  labels: readonly [string, string, string];
}): JSX.Element {
  const parts = [win, draw, loss].map((chance, at) => ({
    chance,
    kind: ['win', 'draw', 'loss'][at],
    label: labels[at],
  }));
  return (
    <div class="outcomes">
      <Bar chances={{ win, draw, loss }} />
      <dl>
        {parts.map(({ chance, kind, label }) => (
          <div key={kind}>
            <dt>{label}</dt>
            <dd class={kind}>{percent(chance, 1)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export interface Series {
  readonly label: string;
  /** Each is an x and a chance. */
  readonly points: readonly (readonly [number, number])[];
}

export interface Dot {
  readonly x: number;
  readonly y: number;
  readonly label: string;
  /** Drawn large, with this sign on it. */
  readonly sign?: string;
  /** Where dots would cover each other, the heaviest is drawn. */
  readonly weight: number;
  onClick(): void;
}

interface ChartProps {
  readonly title: string;
  readonly across: string;
  /** The second is dashed, so that colour is not all that tells them apart. */
  readonly series: readonly Series[];
  readonly rule?: { readonly x: number; readonly label: string };
  readonly dots?: readonly Dot[];
  readonly table: readonly (readonly string[])[];
}

const BOX = { width: 380, height: 220, left: 50, right: 14, top: 24, bottom: 38 };
/** A dot's width in the box's units, on the narrowest phone. */
const DOT = 32;

export function Chart({ title, across, series, rule, dots = [], table }: ChartProps): JSX.Element {
  const xs = series[0]?.points.map(([x]) => x) ?? [];
  const [low, high] = [Math.min(...xs), Math.max(...xs)];
  const x = (value: number): number =>
    BOX.left + ((value - low) / (high - low || 1)) * (BOX.width - BOX.left - BOX.right);
  const y = (chance: number): number => BOX.top + (1 - chance) * (BOX.height - BOX.top - BOX.bottom);
  const every = [1, 2, 5, 10, 20, 25, 50, 100].find((step) => (high - low) / step <= 9) ?? 200;
  const path = ({ points }: Series): string =>
    `M${points.map(([at, chance]) => `${x(at).toFixed(1)} ${y(chance).toFixed(1)}`).join('L')}`;
  const drawn: Dot[] = [];
  for (const dot of dots.toSorted((one, two) => two.weight - one.weight)) {
    const isClear = (of: Dot): boolean =>
      Math.abs(x(dot.x) - x(of.x)) >= DOT || Math.abs(y(dot.y) - y(of.y)) >= DOT;
    if (drawn.every(isClear)) drawn.push(dot);
  }
  return (
    <figure class="chart">
      <div class="plot">
        <svg
          viewBox={`0 0 ${BOX.width} ${BOX.height}`}
          role="img"
          aria-label={`${title}. The numbers follow in a table.`}
        >
          {[0, 0.25, 0.5, 0.75, 1].map((chance) => (
            <g key={chance}>
              <path class="grid" d={`M${BOX.left} ${y(chance)}H${x(high)}`} />
              <text x={BOX.left - 16} y={y(chance) + 4} text-anchor="end">
                {percent(chance)}
              </text>
            </g>
          ))}
          {xs
            .filter((at) => at % every === 0)
            .map((at) => (
              <text key={at} x={x(at)} y={y(0) + 16} text-anchor="middle">
                {at}
              </text>
            ))}
          <text x={x((low + high) / 2)} y={BOX.height - 4} text-anchor="middle">
            {across}
          </text>
          {series[0] && <path class="wash" d={`${path(series[0])}V${y(0)}H${x(low)}Z`} />}
          {rule && (
            <g class="rule">
              <path d={`M${x(rule.x)} ${BOX.top - 6}V${y(0)}`} />
              <text
                x={x(rule.x)}
                y={12}
                text-anchor={x(rule.x) < 110 ? 'start' : x(rule.x) > 290 ? 'end' : 'middle'}
              >
                {rule.label}
              </text>
            </g>
          )}
          {series.map((each, at) => (
            <path key={each.label} class={`line line-${at}`} d={path(each)} />
          ))}
        </svg>
        {dots
          .filter((dot) => drawn.includes(dot))
          .map((dot) => (
            <button
              key={dot.x}
              type="button"
              class={dot.sign ? 'dot costly' : 'dot'}
              aria-label={dot.label}
              title={dot.label}
              onClick={dot.onClick}
              style={{ left: `${(100 * x(dot.x)) / BOX.width}%`, top: `${(100 * y(dot.y)) / BOX.height}%` }}
            >
              {dot.sign}
            </button>
          ))}
      </div>
      <figcaption>
        {series.map(({ label }, at) => (
          <span key={label} class={`key key-${at}`}>
            {label}
          </span>
        ))}
        <details>
          <summary>The numbers</summary>
          <Figures caption={title} rows={table} />
        </details>
      </figcaption>
    </figure>
  );
}
