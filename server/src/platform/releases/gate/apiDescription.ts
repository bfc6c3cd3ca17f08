import { z } from 'zod';

/** The part of JSON Schema that the gate compares. */
export const jsonSchema = z.object({
  $ref: z.string().optional(),
  type: z.union([z.string(), z.array(z.string())]).optional(),
  enum: z.array(z.unknown()).optional(),
  const: z.unknown().optional(),
  required: z.array(z.string()).optional(),
  format: z.string().optional(),
  pattern: z.string().optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  minLength: z.number().optional(),
  maxLength: z.number().optional(),
  minItems: z.number().optional(),
  maxItems: z.number().optional(),
  'x-capability': z.string().optional(),
  // Children stay unread until the comparison reaches them, so a schema may contain itself.
  properties: z.record(z.string(), z.unknown()).optional(),
  additionalProperties: z.unknown().optional(),
  items: z.unknown().optional(),
  allOf: z.array(z.unknown()).optional(),
  anyOf: z.array(z.unknown()).optional(),
  oneOf: z.array(z.unknown()).optional(),
});
export type JsonSchema = z.infer<typeof jsonSchema>;

const parameter = z.object({
  name: z.string(),
  in: z.string(),
  required: z.boolean().optional(),
  schema: z.unknown().optional(),
  'x-capability': z.string().optional(),
});
export type Parameter = z.infer<typeof parameter>;

const payload = z.object({
  required: z.boolean().optional(),
  content: z.record(z.string(), z.object({ schema: z.unknown().optional() })).default({}),
});
export type Payload = z.infer<typeof payload>;

const operation = z.object({
  'x-capability': z.string().optional(),
  parameters: z.array(z.unknown()).default([]),
  requestBody: z.unknown().optional(),
  responses: z.record(z.string(), z.unknown()).default({}),
});

export interface Operation {
  /** Such as `GET /zephyr/events/{id}`. */
  label: string;
  /** The team's service that answers it, if the server itself does not. */
  service: string | undefined;
  capability: string | undefined;
  parameters: Parameter[];
  body: Payload | undefined;
  responses: Map<string, Payload>;
}

const record = z.record(z.string(), z.unknown());
const METHODS = ['get', 'put', 'post', 'patch', 'delete'];
const MAX_REFERENCE_HOPS = 20;

/** A self-contained OpenAPI document. Reading a malformed part of it throws. */
export class ApiDescription {
  /** By method and path, with parameter names blanked: they never reach the wire. */
  readonly operations = new Map<string, Operation>();

  /** `prefix` is the address at which the document's paths begin. */
  constructor(
    private readonly document: unknown,
    prefix = '',
  ) {
    const { paths } = z.object({ paths: record.default({}) }).parse(document);
    for (const [path, node] of Object.entries(paths)) {
      const item = record.parse(this.follow(node));
      for (const method of METHODS.filter((name) => name in item)) {
        const label = `${method.toUpperCase()} ${prefix}${path}`;
        const key = label.replace(/\{[^}]*\}/g, '{}');
        this.operations.set(key, this.readOperation(label, item[method], item.parameters));
      }
    }
  }

  /** The node that a chain of `$ref`s ends at. */
  follow(node: unknown, hops = 0): unknown {
    if (typeof node !== 'object' || node === null || !('$ref' in node)) return node;
    const reference = String(node.$ref);
    let target = reference.startsWith('#/') ? this.document : undefined;
    for (const step of reference.split('/').slice(1)) {
      const key = decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~');
      target = typeof target === 'object' && target !== null ? Reflect.get(target, key) : undefined;
    }
    if (target === undefined || hops > MAX_REFERENCE_HOPS) {
      throw new Error(`the reference ${reference} leads nowhere`);
    }
    return this.follow(target, hops + 1);
  }

  private readOperation(label: string, node: unknown, pathParameters: unknown): Operation {
    const parsed = operation.parse(node);
    const parameters = [...z.array(z.unknown()).parse(pathParameters ?? []), ...parsed.parameters];
    const readPayload = (part: unknown): Payload => payload.parse(this.follow(part));
    return {
      label,
      service: /^\w+ \/services\/([^/]+)/.exec(label)?.[1],
      capability: parsed['x-capability'],
      parameters: parameters.map((each) => parameter.parse(this.follow(each))),
      body: parsed.requestBody === undefined ? undefined : readPayload(parsed.requestBody),
      responses: new Map(
        Object.entries(parsed.responses).map(([status, part]) => [status, readPayload(part)]),
      ),
    };
  }
}
