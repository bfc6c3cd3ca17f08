import { throwFailures } from '@guildhall/sdk';
import createFetchClient, { type Client } from 'openapi-fetch';
import type { paths } from './schema.gen';

export type Send = (request: Request) => Promise<Response>;
export type ShellClient = Client<paths>;

/** A plain typed client, for the code that runs before any page does. */
export function createClient(baseUrl: string, send: Send): ShellClient {
  const client = createFetchClient<paths>({ baseUrl, fetch: send });
  client.use(throwFailures);
  return client;
}
