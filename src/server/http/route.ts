import { setTimeout as sleep } from 'node:timers/promises';
import type { Context, MiddlewareHandler, TypedResponse } from 'hono';
import type { H } from 'hono/types';
import type * as z from 'zod/mini';
import { ApiError } from '../api-error.ts';
import type { Requester } from '../solvers/solvers.ts';
import { described, type RouteDescription } from './description.ts';
import { checksOf } from './input.ts';
import type { Env } from './site.ts';

/** What every request brings, once it has been checked. */
export interface CheckedRequest<Input> {
  /** The body or the query. */
  readonly input: Input;
  readonly params: Readonly<Record<string, string>>;
  readonly requester: Requester;
}

/** What JSON carries has no need to be changeable, and a loose object may have any other keys. */
type AsSent<Value> = Value extends readonly (infer Item)[]
  ? readonly AsSent<Item>[]
  : Value extends object
    ? { readonly [Key in keyof Value as string extends Key ? never : Key]: AsSent<Value[Key]> }
    : Value;

type SentAs<Part extends string, Schema> = [Schema] extends [never]
  ? unknown
  : Record<Part, AsSent<z.input<Schema>>>;

type Handler<Sent, Reply> = H<Env, string, { in: object & Sent }, Promise<TypedResponse<Reply, 200, 'json'>>>;
type Handlers<Sent, Reply> = [Handler<Sent, Reply>, ...Handler<Sent, Reply>[]];

/** Gives a route's handlers, to spread into Hono. Its reply must fit `output`, and the app's calls are typed by it. */
export type RouteMaker<Caller> = <
  Output,
  const Reply extends AsSent<NoInfer<Output>>,
  Body extends z.ZodMiniType = never,
  Query extends z.ZodMiniType = never,
>(
  route: RouteDescription & {
    readonly body?: Body;
    readonly query?: Query;
    readonly output: z.ZodMiniType<Output>;
    handle(call: Caller & CheckedRequest<z.output<Body | Query>>): Reply | Promise<Reply>;
  },
) => Handlers<SentAs<'json', Body> & SentAs<'query', Query>, Reply>;

export function routeMaker<Caller>(
  admit: (c: Context<Env>, route: RouteDescription) => Caller,
  then?: (caller: Caller, client: string) => void,
): RouteMaker<Caller> {
  return (route) => {
    const refuseStrangers: MiddlewareHandler<Env> = async (c, next) => {
      await onceUnlocked(() => admit(c, route));
      await next();
    };
    const respond = async (
      c: Context<Env, string, { out: Record<'json' | 'query', never> }>,
    ): Promise<Response> => {
      const left = new AbortController();
      c.env.outgoing.on('close', () => c.env.outgoing.writableFinished || left.abort());
      const requester = { client: c.get('client'), left: left.signal };
      const input = c.req.valid(route.body ? 'json' : 'query');
      const answer = (): unknown => {
        // A body takes time to come, and nothing may come between finding a duel and changing it.
        const caller = admit(c, route);
        const reply = route.handle({ ...caller, requester, params: c.req.param(), input });
        then?.(caller, requester.client);
        return reply;
      };
      return c.json(await onceUnlocked(answer));
    };
    const checks = checksOf(route);
    // Hono's types want each middleware in a list to give the route's own reply.
    return [described(route), ...(checks.length ? [refuseStrangers, ...checks] : []), respond] as never;
  };
}

/** Less than a page waits for its reply. */
const LOCK_WAIT_MS = 6000;

/** A backup locks the database while it is copied, so a request waits for that without holding up any other. */
async function onceUnlocked(work: () => unknown): Promise<unknown> {
  for (const until = Date.now() + LOCK_WAIT_MS; ; await sleep(150)) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof ApiError && error.cause === 'locked') || Date.now() > until) throw error;
    }
  }
}
