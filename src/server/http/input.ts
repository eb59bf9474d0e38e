import type { MiddlewareHandler } from 'hono';
import { validator } from 'hono-openapi';
import * as z from 'zod/mini';
import en from 'zod/v4/locales/en.js';
import { plain } from '../../common/words.ts';
import { ApiError } from '../api-error.ts';
import type { RouteDescription } from './description.ts';
import type { Env } from './site.ts';

export function checksOf({ body, query }: RouteDescription): MiddlewareHandler[] {
  return body ? [shallowJson, valid('json', body)] : query ? [valid('query', query)] : [];
}

/** Hono's validator, with a refusal that is fit to show. */
export function valid<Part extends 'json' | 'query', Schema extends z.ZodMiniType>(
  part: Part,
  schema: Schema,
): ReturnType<typeof validator<Schema, Part, Env, string>> {
  return validator(part, schema, ({ success, data }) => {
    if (!success) checked(schema, data);
  });
}

export function checked<Input>(schema: z.ZodMiniType<Input>, value: unknown): Input {
  const result = z.safeParse(schema, value, { error: en().localeError });
  if (result.success) return result.data;
  const faults = result.error.issues
    .slice(0, 3)
    .map(({ path, message }) => `${z.core.toDotPath(path) || 'The request'}: ${message}.`);
  throw new ApiError('bad-request', plain(faults.join(' ')).slice(0, 600));
}

/** Twice what any request needs. Whatever reads a body may then recurse. */
const DEEPEST = 16;

/** Hono takes any other kind of body as empty. Asking for JSON by name also keeps forms on other sites from posting here. */
const shallowJson: MiddlewareHandler = async ({ req }, next) => {
  if (!/^application\/json\s*(;|$)/i.test(req.header('Content-Type') ?? ''))
    throw new ApiError('bad-request', 'Send JSON, with "Content-Type: application/json".');
  let level = [
    await req.json<unknown>().catch((error: unknown) => {
      throw error instanceof SyntaxError ? new ApiError('bad-request', 'The body is not valid JSON.') : error;
    }),
  ];
  for (let depth = 0; depth < DEEPEST; depth++)
    level = level.flatMap((each) => (typeof each === 'object' && each ? Object.values(each) : []));
  if (level.length) throw new ApiError('bad-request', `The body is nested more than ${DEEPEST} deep.`);
  await next();
};
