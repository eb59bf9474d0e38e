import type { JSX } from 'preact';

export type Pose = 'ready' | 'cutting' | 'kneeling';

/** Each faces right, and stands on y = 140. */
const POSES: Record<Pose, { head: [number, number]; body: string; steel: string }> = {
  ready: {
    head: [66, 27],
    body: 'M60 35 68 36Q80 42 85 62L88 67 83 72Q78 82 68 80L71 80Q90 98 96 135L103 140H72Q70 118 60 106Q48 124 40 135L42 140H8Q34 108 48 78Q43 70 44 58Q45 40 60 35Z',
    steel: 'M103 58 86 68M88 63l3 6M84 69Q52 88 14 94',
  },
  cutting: {
    head: [72, 33],
    body: 'M66 41 74 42Q88 46 106 47L107 53Q98 56 94 68Q84 72 76 66L73 82Q98 94 102 135L109 140H79Q76 120 64 110Q46 126 32 135L34 140H0Q30 112 50 82Q45 74 48 62Q52 45 66 41Z',
    steel: 'M99 54 110 47M108 44l4 6M110 47Q134 30 148 6M56 80Q36 92 10 96',
  },
  kneeling: {
    head: [80, 70],
    body: 'M72 73 76 80Q84 90 96 92L97 98Q88 108 76 104L92 110Q98 124 96 136L102 140H26Q24 132 36 128Q34 112 42 100Q50 78 72 73Z',
    steel: 'M98 84 100 99M95 100l10 -1M100 99Q104 120 103 140',
  },
};

/** For use inside an SVG. */
export function Samurai({ pose }: { pose: Pose }): JSX.Element {
  const { head, body, steel } = POSES[pose];
  return (
    <g class="samurai">
      <g transform={`translate(${head[0]} ${head[1]}) rotate(${pose === 'kneeling' ? 45 : 6})`}>
        <ellipse rx="7.5" ry="9" />
        <path d="M-4-7Q-8-15-2-15L7-14Q4-11-1-11L0-8Z" />
      </g>
      <path d={body} />
      <path class="steel" d={steel} />
    </g>
  );
}

/** Two duelists on a line of ground, with the sun between them. */
export function Standoff({ a, b }: { a: Pose; b: Pose }): JSX.Element {
  return (
    <svg class="standoff" viewBox="0 0 400 152" aria-hidden="true">
      <circle class="sun" cx="200" cy="66" r="56" />
      <path class="ground" d="M0 141Q100 138.500 200 140T400 141Q300 145 200 143.500T0 141Z" />
      <path
        class="grass"
        d="M150 140q1-9 7-14M156 140q0-6 5-9M146 140q1-6-2-10M246 140q2-10 9-15M252 140q1-6 6-8M8 141q1-8 6-12M388 141q2-9 8-13"
      />
      <g transform="translate(14 0)">
        <Samurai pose={a} />
      </g>
      <g transform="translate(386 0) scale(-1 1)">
        <Samurai pose={b} />
      </g>
    </svg>
  );
}
