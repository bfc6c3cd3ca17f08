import createFetchClient, { type Client } from 'openapi-fetch';
import createQueryHooks, { type OpenapiQueryClient } from 'openapi-react-query';
import { connectedHost } from './connection';
import { idempotencyKeys } from './idempotencyKeys';
import { throwFailures } from './throwFailures';

export interface Api<Paths extends object> extends OpenapiQueryClient<Paths> {
  /** The plain `openapi-fetch` client, for calls that the hooks do not suit. */
  client: Client<Paths>;
}

export interface ApiOptions<Paths> {
  /** The operations that spend or grant, such as `'post /zephyr/reservations'`. */
  idempotent?: `${'post' | 'put' | 'patch' | 'delete'} ${keyof Paths & string}`[];
}

/** Resolves the path late, since the API's address is known only once there is a host. */
class ApiRequest extends Request {
  constructor(path: RequestInfo | URL, init?: RequestInit) {
    super(`${connectedHost().apiUrl}${path}`, init);
  }
}

/** Typed TanStack Query hooks for an OpenAPI description, on the host's `fetch`. */
export function createApi<Paths extends object>(options: ApiOptions<Paths> = {}): Api<Paths> {
  const idempotent = new Set<string>(options.idempotent);
  const client = createFetchClient<Paths>({
    Request: ApiRequest,
    fetch: (request) => connectedHost().fetch(request),
  });
  function needsKey(operation: string): boolean {
    const { capabilities } = connectedHost().club.get();
    return idempotent.has(operation) && capabilities.includes('idempotency');
  }
  // Responses pass through middleware in reverse, so keys are settled before a failure is thrown.
  client.use(throwFailures, idempotencyKeys(needsKey));
  return { ...createQueryHooks(client), client };
}
