import type { ApiDescription, Operation, Parameter, Payload } from './apiDescription';
import { type Comparison, compareSchemas } from './compareSchemas';

/**
 * The ways in which a server cannot honour the description that a release was built against.
 *
 * This is not a diff of two versions of one API. A diff calls a vanished optional field harmless,
 * which it is not for the page that shows it. With `service`, the server is that team's.
 */
export function compareApis(
  release: ApiDescription,
  server: ApiDescription,
  capabilities: readonly string[],
  service?: string,
): string[] {
  const comparison: Comparison = {
    release,
    server,
    isHidden: (capability) => capability !== undefined && !capabilities.includes(capability),
  };
  return [...release.operations].flatMap(([key, needed]) => {
    if (needed.service !== service || comparison.isHidden(needed.capability)) return [];
    const offered = server.operations.get(key);
    if (!offered)
      return [`The ${service ? 'service' : 'server'} has no operation ${needed.label}.`];
    const faults = new Set([
      ...compareParameters(comparison, needed, offered),
      ...compareBodies(comparison, needed.body, offered.body),
      ...compareResponses(comparison, needed, offered),
    ]);
    return [...faults].map((fault) => `${needed.label}: ${fault}.`);
  });
}

function compareParameters(
  comparison: Comparison,
  needed: Operation,
  offered: Operation,
): string[] {
  const sent = parametersByPlace(needed);
  const accepted = parametersByPlace(offered);
  const faults: string[] = [];
  for (const [place, { name, schema, 'x-capability': capability }] of sent) {
    if (comparison.isHidden(capability)) continue;
    const counterpart = accepted.get(place);
    if (counterpart) {
      const schemas = { release: schema, server: counterpart.schema };
      faults.push(...compareSchemas(comparison, 'request', schemas, name));
    } else {
      faults.push(`parameter "${name}" does not exist on the server`);
    }
  }
  for (const [place, { name, required }] of accepted) {
    if (required && !sent.get(place)?.required) {
      faults.push(`parameter "${name}" is required by the server`);
    }
  }
  return faults;
}

/** A path parameter is known by its position, and a header by its name in any case. */
function parametersByPlace({ label, parameters }: Operation): Map<string, Parameter> {
  function placeOf({ name, in: location }: Parameter): string | number {
    if (location === 'path')
      return label.split('/').findIndex((part) => part.includes(`{${name}}`));
    return location === 'header' ? name.toLowerCase() : name;
  }
  return new Map(parameters.map((each) => [`${each.in} ${placeOf(each)}`, each]));
}

function compareBodies(comparison: Comparison, sent?: Payload, accepted?: Payload): string[] {
  if (accepted?.required && !sent?.required) return ['the server requires a request body'];
  return compareContent(comparison, 'request', sent, accepted);
}

function compareResponses(comparison: Comparison, needed: Operation, offered: Operation): string[] {
  return [...needed.responses]
    .filter(([status]) => /^[23]/.test(status))
    .flatMap(([status, expected]) => {
      const given = offered.responses.get(status);
      if (!given) return [`the server never answers with status ${status}`];
      return compareContent(comparison, 'response', expected, given);
    });
}

function compareContent(
  comparison: Comparison,
  direction: 'request' | 'response',
  ofRelease: Payload | undefined,
  ofServer: Payload | undefined,
): string[] {
  return Object.entries(ofRelease?.content ?? {}).flatMap(([mediaType, { schema }]) => {
    const counterpart = ofServer?.content[mediaType];
    if (!counterpart) return [`the server has no ${mediaType} ${direction} body`];
    return compareSchemas(comparison, direction, { release: schema, server: counterpart.schema });
  });
}
