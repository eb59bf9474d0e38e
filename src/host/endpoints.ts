import type * as z from 'zod/mini';
import type { Advice } from '../analysis/advice/advice.ts';
import type { Review } from '../analysis/advice/review.ts';
import type { Viewer } from '../game/seat.ts';
import type { Sheet } from '../game/sheet.ts';
import type { Aftermath } from '../tournament/aftermath.ts';
import type { HostedView, Links, Lobby, requests, ServerInfo, Snapshot, TournamentLinks } from './api.ts';
import type { SolvingProgress, TitleChances, UndoneBout } from './tournament-runner.ts';

// What each route of the server takes and gives. Its handlers and the app's calls are both compiled against these.

type Requests = typeof requests;

/** What JSON carries has no need to be changeable, and a loose object may have any other keys. */
export type AsSent<Value> = Value extends readonly (infer Item)[]
  ? readonly AsSent<Item>[]
  : Value extends object
    ? { readonly [Key in keyof Value as string extends Key ? never : Key]: AsSent<Value[Key]> }
    : Value;

/** The request is a body, or for a GET the query. */
export interface Endpoint<Reply = unknown, Request extends keyof Requests = never> {
  readonly reply: Reply;
  readonly request: AsSent<z.input<Requests[Request]>>;
}

export type ReplyOf<Each> = Each extends { readonly reply: infer Reply } ? Reply : never;
export type RequestOf<Each> = Each extends { readonly request: infer Request } ? Request : never;

interface Done {
  readonly done: true;
}

export interface PersonalLink {
  readonly role: Viewer;
  readonly secret: string;
}

export interface Invitation {
  readonly role: Viewer;
  readonly lobby: Lobby;
}

/** Under `/api`. */
export interface OpenEndpoints {
  'GET /info': Endpoint<ServerInfo & { readonly name: 'iaijutsu'; readonly rules: readonly string[] }>;
  'GET /health': Endpoint<{ readonly status: 'ok' }>;
  'POST /duels': Endpoint<{ readonly id: string; readonly links: Links }, 'create'>;
  'POST /tournaments': Endpoint<{ readonly id: string; readonly links: TournamentLinks }, 'tournament'>;
  'POST /discord/test': Endpoint<Done, 'channel'>;
}

export interface DiscordEndpoints {
  'PUT /discord': Endpoint<Done, 'discord'>;
  'PUT /discord-user': Endpoint<Done, 'discordUser'>;
}

/** Under `/api/duels/:id`. */
export interface DuelEndpoints extends DiscordEndpoints {
  GET: Endpoint<Snapshot, 'since'>;
  DELETE: Endpoint<Done>;
  'GET /advice': Endpoint<Advice, 'advice'>;
  'GET /review': Endpoint<Review>;
  'GET /transcript': Endpoint<{ readonly text: string; readonly since: number }, 'transcript'>;
  'GET /record': Endpoint<object>;
  'GET /invitation': Endpoint<Invitation>;
  'POST /claim': Endpoint<PersonalLink, 'claim'>;
  'POST /moves': Endpoint<Snapshot, 'move'>;
  'POST /rewind': Endpoint<Snapshot, 'rewind'>;
  'PUT /orders': Endpoint<Snapshot, 'orders'>;
  [seat: `PUT /seats/${string}`]: Endpoint<Snapshot, 'seat'>;
  [role: `POST /links/${string}`]: Endpoint<PersonalLink>;
}

/** Under `/api/tournaments/:id`. */
export interface TournamentEndpoints extends DiscordEndpoints {
  GET: Endpoint<HostedView, 'round'>;
  DELETE: Endpoint<Done>;
  'GET /aftermath': Endpoint<{ readonly entrants: Aftermath[] }>;
  'GET /chances': Endpoint<TitleChances>;
  'POST /start': Endpoint<SolvingProgress>;
  'POST /undoes': Endpoint<{ readonly undoing: UndoneBout[] }, 'undoes'>;
  'POST /decisions': Endpoint<Done, 'decide'>;
  [entrant: `GET /entrants/${string}`]: Endpoint<{ readonly sheet: Sheet | null }>;
  [entrant: `PUT /entrants/${string}`]: Endpoint<Done, 'sheet'>;
  [bout: `POST /bouts/${string}/play`]: Endpoint<Done>;
  [holder: `POST /links/${string}`]: Endpoint<{ readonly secret: string }>;
}
