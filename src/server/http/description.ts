import type { MiddlewareHandler } from 'hono';
import { describeRoute, resolver } from 'hono-openapi';
import type * as z from 'zod/mini';
import { listed } from '../../common/words.ts';
import { ROLE_NAMES, type Viewer } from '../../game/seat.ts';
import { responses } from './responses.ts';

export interface RouteDescription {
  readonly summary: string;
  /** The roles whose personal links may call it, or any invitation, or anyone at all. */
  readonly access: readonly (Viewer | 'entrant')[] | 'invitation' | 'anyone';
  readonly body?: z.ZodMiniType;
  readonly query?: z.ZodMiniType;
  readonly output: z.ZodMiniType;
}

/** As outputs, objects would be described as having no other keys, and never gaining any. */
const MAY_GROW = { options: { io: 'input' } };

/** Puts a route in the OpenAPI description. */
export function described(
  { summary, access, body, output }: RouteDescription,
  mediaType: string = 'application/json',
): MiddlewareHandler {
  const who =
    typeof access === 'string'
      ? { anyone: 'no secret', invitation: 'an invitation' }[access]
      : `the personal secret of ${listed(
          access.map((role) => (role === 'entrant' ? "an entrant's player" : ROLE_NAMES[role])),
          'or',
        )}`;
  return describeRoute({
    summary,
    description: `Needs ${who}.`,
    security: access === 'anyone' ? [] : [{ secret: [] }],
    ...(body && { requestBody: { required: true, content: {} } }),
    responses: {
      200: { description: 'Done', content: { [mediaType]: { schema: resolver(output, MAY_GROW) } } },
      default: {
        description: 'Refused, with a stable code and a sentence to show',
        content: { 'application/json': { schema: resolver(responses.error, MAY_GROW) } },
      },
    },
  });
}
