import { cleanText } from '@guildhall/rules/common/text';
import type { ValidateFunction } from 'ajv';
import type { FastifyRequest } from 'fastify';
import { description, type JsonSchema, type Operation, type Parameter } from './description';
import { explainInvalid } from './explainInvalid';
import { badRequest } from './failure';
import { schemaCompiler } from './schemaCompiler';

export interface Input {
  params: unknown;
  query: unknown;
  body: unknown;
}

const MAX_DEPTH = 16;
// PostgreSQL can store neither a NUL nor half of a surrogate pair.
const UNSTORABLE = /[\0\p{Surrogate}]/u;

// Parameters arrive as text and are converted. A body's types must be right as sent.
const compileText = schemaCompiler(description.components, {
  useDefaults: true,
  coerceTypes: 'array',
});
const compileJson = schemaCompiler(description.components, { useDefaults: true });

function clean(value: unknown, name: string, depth = 0): unknown {
  if (typeof value === 'string') {
    if (!UNSTORABLE.test(value)) return cleanText(value);
    throw badRequest('invalid_request', `${name} holds a character that is not valid text.`, name);
  }
  if (typeof value !== 'object' || value === null) return value;
  if (depth > MAX_DEPTH) throw badRequest('invalid_request', `${name} is nested too deeply.`);
  if (Array.isArray(value)) return value.map((item) => clean(item, name, depth + 1));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      clean(key, 'A field name'),
      clean(item, key, depth + 1),
    ]),
  );
}

function checked(value: unknown, validate: ValidateFunction): unknown {
  const cleaned = clean(value, 'The body');
  if (validate(cleaned)) return cleaned;
  throw explainInvalid(validate.errors ?? []);
}

const parameterSchemas = new WeakMap<Parameter, JsonSchema>();

function readParameters(operation: Operation, place: Parameter['in'], given: unknown): object {
  const values = {};
  for (const parameter of operation.parameters) {
    if (parameter.in !== place) continue;
    const { name, required } = parameter;
    const schema = parameterSchemas.get(parameter) ?? {
      properties: { [name]: parameter.schema },
      required: required ? [name] : [],
    };
    parameterSchemas.set(parameter, schema);
    const value = Reflect.get(Object(given), place === 'header' ? name.toLowerCase() : name);
    Object.assign(values, checked({ [name]: value }, compileText(schema)));
  }
  return values;
}

function readBody(operation: Operation, body: unknown): unknown {
  const schema = operation.body?.['application/json']?.schema;
  return schema && checked(body ?? {}, compileJson(schema));
}

/** The request's input with its text cleaned, or a 400 that names what is wrong with it. */
export function readInput(operation: Operation, request: FastifyRequest): Input {
  readParameters(operation, 'header', request.headers);
  return {
    params: readParameters(operation, 'path', request.params),
    query: readParameters(operation, 'query', request.query),
    body: readBody(operation, request.body),
  };
}
