import { type ApiDescription, type JsonSchema, jsonSchema } from './apiDescription';

/** One plain alternative of a schema: no references, no combinators, and at most one type. */
export type Variant = Omit<JsonSchema, 'type'> & { type: string | undefined };

const MAX_VARIANTS = 200;

/** Flattens a schema, so that two ways of writing the same thing compare as equal. */
export function schemaVariants(api: ApiDescription, node: unknown): Variant[] {
  if (node === undefined || node === true) return [{ type: undefined }];
  if (node === false) return [];
  const { $ref, allOf = [], anyOf, oneOf, ...own } = jsonSchema.parse(node);
  const parts = $ref === undefined ? allOf : [api.follow({ $ref }), ...allOf];

  const factors = parts.map((part) => schemaVariants(api, part));
  for (const choices of [anyOf, oneOf]) {
    if (choices) factors.push(choices.flatMap((choice) => schemaVariants(api, choice)));
  }
  return factors.reduce(intersectAll, splitByType(own));
}

function splitByType(schema: JsonSchema): Variant[] {
  const values = schema.const === undefined ? schema.enum : [schema.const];
  const types = schema.type === undefined ? values?.map(typeOf) : [schema.type].flat();
  if (!types) return [{ ...schema, type: undefined }];
  return [...new Set(types)].map((type) => {
    const ofType = values?.filter((value) => typeFits(typeOf(value), type));
    return ofType ? { ...schema, type, enum: ofType } : { ...schema, type };
  });
}

function intersectAll(left: Variant[], right: Variant[]): Variant[] {
  if (left.length * right.length > MAX_VARIANTS) {
    throw new Error('a schema has too many alternatives');
  }
  return left.flatMap((a) => right.flatMap((b) => intersect(a, b)));
}

function intersect(a: Variant, b: Variant): Variant[] {
  if (!typeFits(a.type, b.type) && !typeFits(b.type, a.type)) return [];
  const properties = { ...a.properties };
  for (const [name, schema] of Object.entries(b.properties ?? {})) {
    properties[name] = name in properties ? { allOf: [properties[name], schema] } : schema;
  }
  const type = typeFits(a.type, b.type) ? a.type : b.type;
  const required = [...(a.required ?? []), ...(b.required ?? [])];
  return [{ ...a, ...b, type, properties, required }];
}

/** Whether every value of the first type is one of the second. `undefined` is any type. */
export function typeFits(type: string | undefined, into: string | undefined): boolean {
  return into === undefined || type === into || (type === 'integer' && into === 'number');
}

function typeOf(value: unknown): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  return Number.isInteger(value) ? 'integer' : typeof value;
}
