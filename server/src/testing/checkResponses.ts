import type { FastifyInstance } from 'fastify';
import { description, type JsonSchema, type Operation } from '../core/http/description';
import { schemaCompiler } from '../core/http/schemaCompiler';
import { wantsPage } from '../core/http/sendFailure';

/** Forbids fields that a schema does not name, so that an accidental leak fails a test. */
function closed(schema: JsonSchema, isWhole = true): JsonSchema {
  const copy: JsonSchema = isWhole ? { unevaluatedProperties: false, ...schema } : { ...schema };
  for (const key of ['items', 'additionalProperties']) {
    if (typeof schema[key] === 'object') copy[key] = closed(Object(schema[key]));
  }
  for (const key of ['allOf', 'anyOf', 'oneOf']) {
    const parts = schema[key];
    if (Array.isArray(parts)) copy[key] = parts.map((part) => closed(part, false));
  }
  if (schema.properties) copy.properties = closedEach(schema.properties, true);
  return copy;
}

function closedEach(schemas: object, isWhole: boolean): object {
  return Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [name, closed(schema, isWhole)]),
  );
}

const schemas = closedEach(Reflect.get(description.components, 'schemas'), false);
const compile = schemaCompiler({ schemas }, {});
const closedSchemas = new WeakMap<JsonSchema, JsonSchema>();

function findBreach(
  operation: Operation,
  status: number,
  contentType: string,
  payload: unknown,
): string | null {
  const content = operation.responses[status] ?? (status >= 400 && operation.responses.default);
  if (!content) return 'its status is not described';
  if (Object.keys(content).length === 0) return null;
  const [mediaType = ''] = contentType.split(';');
  if (!(mediaType in content)) return `its type ${mediaType} is not described`;

  const schema = content['application/json']?.schema;
  if (!schema || mediaType !== 'application/json') return null;
  const strict = closedSchemas.get(schema) ?? closed(schema);
  closedSchemas.set(schema, strict);
  const validate = compile(strict);
  return validate(JSON.parse(String(payload))) ? null : JSON.stringify(validate.errors);
}

/** Checks every answer of the app against the API description. */
export function checkResponses(app: FastifyInstance, report: (breach: string) => void): void {
  app.addHook('onSend', async (request, reply, payload) => {
    const { operation } = request.routeOptions.config;
    if (!operation || (reply.statusCode >= 400 && wantsPage(request))) return payload;
    const contentType = String(reply.getHeader('content-type'));
    const breach = findBreach(operation, reply.statusCode, contentType, payload);
    if (breach) report(`The ${reply.statusCode} of ${operation.id} breaks the contract: ${breach}`);
    return payload;
  });
}
