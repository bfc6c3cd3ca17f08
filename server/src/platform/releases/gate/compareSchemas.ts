import type { ApiDescription } from './apiDescription';
import { schemaVariants, typeFits, type Variant } from './schemaVariants';

export interface Comparison {
  release: ApiDescription;
  server: ApiDescription;
  /** True for an addition that the server does not list, and that the release therefore hides. */
  isHidden(capability: string | undefined): boolean;
}

type Direction = 'request' | 'response';

interface Place {
  comparison: Comparison;
  direction: Direction;
  /** Such as `events[].title`; empty for a whole body. */
  field: string;
  /** The pairs of schemas being compared further up, which ends a recursive schema. */
  ancestors: [unknown, unknown][];
}

const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems'] as const;
const LOWER_BOUNDS = ['minimum', 'minLength', 'minItems'] as const;

/**
 * Whatever the sender may send, the receiver must understand: the release sends requests and the
 * server sends responses. Either way, every field that the release knows must exist on the server.
 */
export function compareSchemas(
  comparison: Comparison,
  direction: Direction,
  schemas: { release: unknown; server: unknown },
  field = '',
): string[] {
  return compare({ comparison, direction, field, ancestors: [] }, schemas.release, schemas.server);
}

function compare(outer: Place, releaseNode: unknown, serverNode: unknown): string[] {
  if (outer.ancestors.some(([a, b]) => a === releaseNode && b === serverNode)) return [];
  const place: Place = { ...outer, ancestors: [...outer.ancestors, [releaseNode, serverNode]] };
  const ofRelease = schemaVariants(place.comparison.release, releaseNode);
  const ofServer = schemaVariants(place.comparison.server, serverNode);
  const isRequest = place.direction === 'request';
  const [sent, understood] = isRequest ? [ofRelease, ofServer] : [ofServer, ofRelease];

  return sent.flatMap(splitByValue).flatMap((variant) => {
    const attempts = understood
      .filter((candidate) => typeFits(variant.type, candidate.type))
      .map((candidate) => compareVariants(place, variant, candidate));
    const [closest] = attempts.sort((a, b) => a.length - b.length);
    return closest ?? [unexpected(place, variant.type ?? 'of any type')];
  });
}

/** The values of one enum may be spread over several of the receiver's alternatives. */
function splitByValue(variant: Variant): Variant[] {
  return variant.enum?.map((value) => ({ ...variant, enum: [value] })) ?? [variant];
}

function compareVariants(place: Place, sent: Variant, understood: Variant): string[] {
  if (understood.type === undefined && !understood.properties) return [];
  const isRequest = place.direction === 'request';
  const [release, server] = isRequest ? [sent, understood] : [understood, sent];
  const problems = compareValues(place, sent, understood);
  if (isRequest) problems.push(...compareLimits(place, release, server));
  if (sent.type === 'array') {
    problems.push(...compare({ ...place, field: `${place.field}[]` }, release.items, server.items));
  }
  if (typeof release.additionalProperties === 'object') {
    const values = child(place, '*');
    problems.push(...compare(values, release.additionalProperties, server.additionalProperties));
  }
  problems.push(...compareProperties(place, release, server));

  for (const name of understood.required ?? []) {
    const isReportedMissing = !isRequest && !server.properties?.[name];
    if (sent.required?.includes(name) || isReportedMissing) continue;
    const fault = isRequest ? 'is required by the server' : 'may be left out by the server';
    problems.push(`${subject(child(place, name))} ${fault}`);
  }
  return problems;
}

function compareProperties(place: Place, release: Variant, server: Variant): string[] {
  return Object.entries(release.properties ?? {}).flatMap(([name, schema]) => {
    const [variant] = schemaVariants(place.comparison.release, schema);
    if (place.comparison.isHidden(variant?.['x-capability'])) return [];
    const counterpart = server.properties?.[name] ?? server.additionalProperties;
    if (!counterpart) return [`${subject(child(place, name))} does not exist on the server`];
    return compare(child(place, name), schema, counterpart);
  });
}

function compareValues(place: Place, sent: Variant, understood: Variant): string[] {
  if (!understood.enum || sent.type === 'null') return [];
  const known = understood.enum.map((value) => JSON.stringify(value));
  if (!sent.enum) return [unexpected(place, `other than ${known.join(', ')}`)];
  return sent.enum
    .map((value) => JSON.stringify(value))
    .filter((value) => !known.includes(value))
    .map((value) => unexpected(place, value));
}

function compareLimits(place: Place, release: Variant, server: Variant): string[] {
  if (release.enum || release.type === 'null') return [];
  const stricter = [
    ...UPPER_BOUNDS.filter((key) => (server[key] ?? Infinity) < (release[key] ?? Infinity)),
    ...LOWER_BOUNDS.filter((key) => (server[key] ?? -Infinity) > (release[key] ?? -Infinity)),
    ...(['format', 'pattern'] as const).filter(
      (key) => server[key] && server[key] !== release[key],
    ),
  ];
  return stricter.map((key) => `${subject(place)} has ${key} ${server[key]} on the server`);
}

function child(place: Place, name: string): Place {
  return { ...place, field: place.field ? `${place.field}.${name}` : name };
}

function subject({ direction, field }: Place): string {
  return field ? `${direction} field "${field}"` : `the ${direction} body`;
}

function unexpected(place: Place, what: string): string {
  const receiver = place.direction === 'request' ? 'server refuses' : 'release does not expect';
  return `${subject(place)} may be ${what}, which the ${receiver}`;
}
