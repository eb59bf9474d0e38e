import * as z from 'zod/mini';
import en from 'zod/v4/locales/en.js';
import { plain } from '../common/words.ts';
import type { Viewer } from '../game/seat.ts';
import { Denial } from './denial.ts';
import type { Room } from './room.ts';
import type { Link } from './store.ts';

/** A request that has shown a secret for the duel in its path. */
export interface Call<Input> {
  readonly room: Room;
  readonly link: Link;
  readonly secret: string;
  /** The body, or for a GET the query. */
  readonly input: Input;
  readonly params: Readonly<Record<string, string>>;
}

/** What the server checks a request against, and what its OpenAPI description is made from. */
export interface Described<Input = unknown> {
  readonly method: 'get' | 'post' | 'put' | 'delete';
  readonly path: string;
  readonly summary: string;
  /** The roles whose personal links may call it, or any invitation, or anyone at all. */
  readonly access: readonly Viewer[] | 'invitation' | 'anyone';
  readonly input?: z.ZodMiniType<Input>;
  readonly output: z.ZodMiniType;
  readonly streams?: boolean;
}

export interface Route<Input = unknown> extends Described<Input> {
  handle(call: Call<Input>): unknown;
}

export function route<Input>(definition: Route<Input>): Route {
  return definition;
}

export function checked<Input>(schema: z.ZodMiniType<Input>, value: unknown): Input {
  const result = z.safeParse(schema, value, { error: en().localeError });
  if (result.success) return result.data;
  const faults = result.error.issues
    .slice(0, 3)
    .map(({ path, message }) => `${z.core.toDotPath(path) || 'The request'}: ${message}.`);
  throw new Denial('bad-request', plain(faults.join(' ')).slice(0, 600));
}
