import * as z from 'zod/mini';
import en from 'zod/v4/locales/en.js';
import { plain } from '../../common/words.ts';
import type { Viewer } from '../../game/seat.ts';
import type { AsSent, ReplyOf } from '../../host/endpoints.ts';
import type { TournamentViewer } from '../../tournament/view.ts';
import { ApiError } from '../api-error.ts';
import type { AccessLink, Room } from '../duels/room.ts';
import type { Requester } from '../solvers/solvers.ts';
import type { HostedTournament } from '../tournaments/store.ts';

/** What every request brings, once it has been checked. */
export interface CheckedRequest<Input> {
  /** The body, or for a GET the query. */
  readonly input: Input;
  readonly params: Readonly<Record<string, string>>;
  readonly requester: Requester;
}

/** A request that has shown a secret for the duel in its path. */
export interface InDuel {
  readonly room: Room;
  readonly link: AccessLink;
  readonly secret: string;
}

/** One that has shown a secret for the tournament in its path. */
export interface InTournament {
  readonly hosted: HostedTournament;
  readonly viewer: TournamentViewer;
}

/** What the server checks a request against, and what its OpenAPI description is made from. */
export interface RouteDescription<Input = unknown> {
  readonly method: string;
  readonly path: string;
  readonly summary: string;
  /** The roles whose personal links may call it, or any invitation, or anyone at all. */
  readonly access: readonly (Viewer | 'entrant')[] | 'invitation' | 'anyone';
  readonly input?: z.ZodMiniType<Input>;
  readonly output: z.ZodMiniType;
  readonly streams?: boolean;
}

export interface ApiRoute<Caller, Input = unknown> extends RouteDescription<Input> {
  handle(call: Caller & CheckedRequest<Input>): unknown;
}

interface Definition<Caller, Name, Input, Output, Reply>
  extends Pick<RouteDescription, 'summary' | 'access'> {
  readonly endpoint: Name;
  readonly input?: z.ZodMiniType<Input>;
  readonly output: z.ZodMiniType<Output>;
  /** Its reply must be what the app expects, and what the description promises. */
  handle(
    call: Caller & CheckedRequest<Input>,
  ): NoInfer<(Reply & AsSent<Output>) | Promise<Reply & AsSent<Output>>>;
}

/** Gives a function that makes the routes under one path. */
export function routesFor<Caller, Endpoints>(
  base: string,
): <Name extends keyof Endpoints & string, Input, Output>(
  definition: Definition<Caller, Name, Input, Output, ReplyOf<Endpoints[Name]>>,
) => ApiRoute<Caller> {
  return ({ endpoint, ...rest }) => {
    const [method = '', path = ''] = endpoint.split(' ');
    return { method: method.toLowerCase(), path: base + path, ...rest };
  };
}

export function checked<Input>(schema: z.ZodMiniType<Input>, value: unknown): Input {
  const result = z.safeParse(schema, value, { error: en().localeError });
  if (result.success) return result.data;
  const faults = result.error.issues
    .slice(0, 3)
    .map(({ path, message }) => `${z.core.toDotPath(path) || 'The request'}: ${message}.`);
  throw new ApiError('bad-request', plain(faults.join(' ')).slice(0, 600));
}
