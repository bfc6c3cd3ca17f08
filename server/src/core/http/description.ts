import type { Access } from '@guildhall/rules/common/access';
import document from '../api/openapi.gen.json' with { type: 'json' };

export type JsonSchema = Record<string, unknown>;

type Content = Record<string, { schema?: JsonSchema }>;
type MaybeRef<Target> = Target | { $ref: string };

export interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  required?: boolean;
  schema: JsonSchema;
}

interface DescribedOperation {
  operationId: string;
  'x-access'?: Access | 'publisher';
  'x-body-limit'?: number;
  'x-calls-out'?: boolean;
  parameters?: MaybeRef<Parameter>[];
  requestBody?: MaybeRef<{ required?: boolean; content: Content }>;
  responses: Record<string, MaybeRef<{ content?: Content }>>;
}

/** One /v1 call, with the description's references followed. */
export interface Operation {
  id: string;
  method: string;
  path: string;
  access: Access | 'publisher';
  bodyLimit?: number;
  /** It waits on another service, so it cannot run inside a transaction. */
  callsOut?: boolean;
  parameters: Parameter[];
  /** By media type. */
  body?: Content;
  /** By status, then by media type. */
  responses: Record<string, Content>;
}

/** The merged OpenAPI description of every owner. */
export const description: { paths: object; components: object } = document;

export function follow<Target extends object>(value: MaybeRef<Target>): Target {
  if (!('$ref' in value)) return value;
  let target: unknown = description;
  for (const step of value.$ref.split('/').slice(1)) target = Reflect.get(Object(target), step);
  return follow(target as MaybeRef<Target>);
}

function toOperation(
  path: string,
  method: string,
  described: DescribedOperation,
  sharedParameters: MaybeRef<Parameter>[],
): Operation {
  const access = described['x-access'];
  if (!access) throw new Error(`${described.operationId} does not declare its x-access.`);
  const responses = Object.entries(described.responses).map(([status, response]) => [
    status,
    follow(response).content ?? {},
  ]);
  return {
    id: described.operationId,
    method: method.toUpperCase(),
    path,
    access,
    bodyLimit: described['x-body-limit'],
    callsOut: described['x-calls-out'],
    parameters: [...sharedParameters, ...(described.parameters ?? [])].map(follow),
    body: described.requestBody && follow(described.requestBody).content,
    responses: Object.fromEntries(responses),
  };
}

export const operations: Operation[] = Object.entries(description.paths).flatMap(([path, item]) =>
  ['get', 'post', 'put', 'patch', 'delete']
    .filter((method) => method in item)
    .map((method) => toOperation(path, method, item[method], item.parameters ?? [])),
);

function findCapabilities(): string[] {
  const marks = JSON.stringify(description).matchAll(/"x-capability":"([^"]+)"/g);
  return [...new Set(Array.from(marks, ([, name = '']) => name))].sort();
}

/** The additions to the core API that this server offers. */
export const capabilities: string[] = findCapabilities();
