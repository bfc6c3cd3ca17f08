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
  'x-owner'?: string;
  'x-body-limit'?: number;
  'x-calls-out'?: boolean;
  'x-while-suspended'?: boolean;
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
  /** The app whose call it is. The platform's own have none. */
  owner?: string;
  bodyLimit?: number;
  /** It waits on another service, so it cannot run inside a transaction. */
  callsOut?: boolean;
  /** A write that a suspended person may still make. */
  whileSuspended?: boolean;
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
    owner: described['x-owner'],
    bodyLimit: described['x-body-limit'],
    callsOut: described['x-calls-out'],
    whileSuspended: described['x-while-suspended'],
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

export const owners: string[] = [...new Set(operations.flatMap(({ owner }) => owner ?? []))];

export interface ApiOffer {
  description: object;
  /** The additions to the core API that it holds. */
  capabilities: string[];
}

/** Those marked in `part`, or in whatever it refers to. */
function capabilitiesIn(part: object): string[] {
  const found = new Set<string>();
  const parts = new Set([part]);
  for (const each of parts) {
    for (const [key, value] of Object.entries(each)) {
      if (key === 'x-capability') found.add(value);
      else if (key === '$ref') parts.add(follow<object>({ $ref: value }));
      else if (value && typeof value === 'object') parts.add(value);
    }
  }
  return [...found].sort();
}

const offers = new Map<string, ApiOffer>();

/** The description without the calls of some owners. Every page asks, so each answer is kept. */
export function offerWithout(absent: string[]): ApiOffer {
  const known = offers.get(absent.join());
  if (known) return known;

  const kept = Object.entries(description.paths).flatMap(([path, item]) => {
    const own = Object.entries<Partial<DescribedOperation>>(item).filter(
      ([, part]) => !absent.includes(part['x-owner'] ?? ''),
    );
    return own.some(([, part]) => part.operationId) ? [[path, Object.fromEntries(own)]] : [];
  });
  const paths = Object.fromEntries(kept);
  const offer = { description: { ...description, paths }, capabilities: capabilitiesIn(paths) };
  offers.set(absent.join(), offer);
  return offer;
}

/** Every addition to the core API that is described, whether or not its app is there. */
export const capabilities: string[] = offerWithout([]).capabilities;
