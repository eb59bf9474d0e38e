import * as z from 'zod/mini';
import { listed } from '../../common/words.ts';
import { ROLE_NAMES } from '../../game/seat.ts';
import { responses } from './responses.ts';
import type { RouteDescription } from './route.ts';

function jsonSchema(schema: z.ZodMiniType): z.core.JSONSchema.BaseSchema {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: 'input' });
  return rest;
}

function operation({ method, path, summary, access, input, output, streams }: RouteDescription): object {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const inQuery = Object.entries((method === 'get' && input && jsonSchema(input).properties) || {}).map(
    ([name, schema]) => ({ name, in: 'query', schema }),
  );
  const content = (type: string, schema: z.ZodMiniType): object => ({
    [type]: { schema: jsonSchema(schema) },
  });
  const who =
    typeof access === 'string'
      ? { anyone: 'no secret', invitation: 'an invitation' }[access]
      : `the personal secret of ${listed(
          access.map((role) => (role === 'entrant' ? "an entrant's player" : ROLE_NAMES[role])),
          'or',
        )}`;
  return {
    summary,
    description: `Needs ${who}.`,
    security: access === 'anyone' ? [] : [{ secret: [] }],
    parameters: [...inPath, ...inQuery],
    requestBody:
      method !== 'get' && input ? { required: true, content: content('application/json', input) } : undefined,
    responses: {
      200: {
        description: 'Done',
        content: content(streams ? 'text/event-stream' : 'application/json', output),
      },
      default: {
        description: 'Refused, with a stable code and a sentence to show',
        content: content('application/json', responses.error),
      },
    },
  };
}

export function openApi(routes: readonly RouteDescription[], version: string): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const each of routes) {
    const path = each.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [each.method]: operation(each) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'iaijutsu', version },
    paths,
    components: { securitySchemes: { secret: { type: 'http', scheme: 'bearer' } } },
  };
}
