import openapiTS, { astToString } from 'openapi-typescript';
import { type Description, operationsOf } from './descriptions';

const BANNER = '// Generated from openapi/ by "npm run generate". Do not edit.\n\n';

export async function typesFor(description: Description): Promise<string> {
  const source = Buffer.from(JSON.stringify(description));
  return BANNER + astToString(await openapiTS(source, { defaultNonNullable: false }));
}

/** Lets the server's types tell which handlers can be sure of a signed-in user. */
export function visitorOperationsType(description: Description): string {
  const members = operationsOf(description)
    .filter((operation) => ['visitor', 'publisher'].includes(operation['x-access'] ?? ''))
    .map((operation) => `\n    | "${operation.operationId}"`);
  return `export type OperationWithoutUser =${members.join('')};\n`;
}
