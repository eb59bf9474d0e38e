import * as z from 'zod/mini';
import en from 'zod/v4/locales/en.js';
import { plain } from '../common/words.ts';
import type { Viewer } from '../game/seat.ts';
import type { Onlooker } from '../tournament/view.ts';
import { Denial } from './denial.ts';
import type { Room } from './room.ts';
import type { Asker } from './solvers.ts';
import type { Link } from './store.ts';
import type { Hosted } from './tournaments/store.ts';

/** What every request brings, once it has been checked. */
export interface Asked<Input> {
  /** The body, or for a GET the query. */
  readonly input: Input;
  readonly params: Readonly<Record<string, string>>;
  readonly asker: Asker;
}

/** A request that has shown a secret for the duel in its path. */
export interface InDuel {
  readonly room: Room;
  readonly link: Link;
  readonly secret: string;
}

/** One that has shown a secret for the tournament in its path. */
export interface InTournament {
  readonly hosted: Hosted;
  readonly onlooker: Onlooker;
}

/** What the server checks a request against, and what its OpenAPI description is made from. */
export interface Described<Input = unknown> {
  readonly method: 'get' | 'post' | 'put' | 'delete';
  readonly path: string;
  readonly summary: string;
  /** The roles whose personal links may call it, or any invitation, or anyone at all. */
  readonly access: readonly (Viewer | 'entrant')[] | 'invitation' | 'anyone';
  readonly input?: z.ZodMiniType<Input>;
  readonly output: z.ZodMiniType;
  readonly streams?: boolean;
}

export interface Route<Caller, Input = unknown> extends Described<Input> {
  handle(call: Caller & Asked<Input>): unknown;
}

/** Gives a function that only lends each route's handler the type of its own input. */
export function routesFor<Caller>(): <Input>(definition: Route<Caller, Input>) => Route<Caller> {
  return (definition) => definition;
}

export function checked<Input>(schema: z.ZodMiniType<Input>, value: unknown): Input {
  const result = z.safeParse(schema, value, { error: en().localeError });
  if (result.success) return result.data;
  const faults = result.error.issues
    .slice(0, 3)
    .map(({ path, message }) => `${z.core.toDotPath(path) || 'The request'}: ${message}.`);
  throw new Denial('bad-request', plain(faults.join(' ')).slice(0, 600));
}
