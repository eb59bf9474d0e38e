import type { Refusal, RefusalCode } from '../common/refusal.ts';

const STATUS = {
  'bad-request': 400,
  'no-access': 401,
  'not-allowed': 403,
  'not-found': 404,
  'not-started': 409,
  'already-started': 409,
  'already-claimed': 410,
  'too-large': 413,
  'too-many': 429,
  'not-posted': 502,
  'not-stored': 503,
  'not-read': 503,
  busy: 503,
  'given-up': 503,
  'sharing-off': 503,
} as const;

const CONFLICTS: readonly RefusalCode[] = [
  'out-of-turn',
  'stale-prompt',
  'duel-over',
  'nothing-to-undo',
  'would-undo',
  'outdated',
];

/** A request that the server turns down, for a reason that is not a rule of the duel. */
export class ApiError extends Error {
  readonly code: keyof typeof STATUS;

  /** `locked` is worth trying again at once. `missing` is sent on, for a page to tell a deletion from a wrong link. */
  constructor(code: keyof typeof STATUS, message: string, cause?: 'locked' | 'missing') {
    super(message, { cause });
    this.code = code;
  }
}

export function statusOf(error: ApiError | Refusal): (typeof STATUS)[keyof typeof STATUS] {
  return error instanceof ApiError ? STATUS[error.code] : CONFLICTS.includes(error.code) ? 409 : 400;
}
