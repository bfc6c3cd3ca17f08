import { hashKey, useQueryClient } from '@tanstack/react-query';
import createFetchClient, { type Client } from 'openapi-fetch';
import createQueryHooks, { type OpenapiQueryClient } from 'openapi-react-query';
import { useCallback, useRef } from 'react';
import { connectedHost } from './connection';
import { sendWrite, type WritePolicy } from './sendWrite';
import { throwFailures } from './throwFailures';

export interface Api<Paths extends object> extends OpenapiQueryClient<Paths> {
  /** The plain `openapi-fetch` client, for a form's `submit` and calls that the hooks do not suit. */
  client: Client<Paths>;
}

export interface ApiOptions<Paths> {
  /**
   * Operations that honour an `Idempotency-Key` where that is not promised for every write: on a
   * server without the `safe-writes` capability, or in a team's own service.
   */
  idempotent?: `${'post' | 'put' | 'patch' | 'delete'} ${keyof Paths & string}`[];
}

/** Resolves the path late, since the API's address is known only once there is a host. */
class ApiRequest extends Request {
  constructor(path: RequestInfo | URL, init?: RequestInit) {
    super(`${connectedHost().apiUrl}${path}`, init);
  }
}

/** A second tap can come before `isPending` is drawn, and would run the callbacks twice. */
function useWithoutTwins<Call extends unknown[]>(
  operation: unknown[],
  mutate: (...call: Call) => void,
): typeof mutate {
  const queries = useQueryClient();
  const last = useRef<string>(undefined);
  const name = hashKey(operation);
  return useCallback(
    (...given) => {
      const call = hashKey([given[0]]);
      const running = queries.isMutating({
        predicate: (other) =>
          hashKey(other.options.mutationKey ?? []) === name &&
          hashKey([other.state.variables]) === call,
      });
      if (running > 0 && last.current === call) return;
      last.current = call;
      mutate(...given);
    },
    [queries, name, mutate],
  );
}

/** Typed TanStack Query hooks for an OpenAPI description, on the host's `fetch`. */
export function createApi<Paths extends object>(options: ApiOptions<Paths> = {}): Api<Paths> {
  const idempotent = new Set<string>(options.idempotent);

  function policyFor(method: string, path: string): WritePolicy {
    const { capabilities } = connectedHost().club.get();
    const isListed = idempotent.has(`${method.toLowerCase()} ${path}`);
    const isPromised = capabilities.includes('safe-writes') && !path.startsWith('/services/');
    return {
      isRepeatable: isPromised || (isListed && capabilities.includes('idempotency')),
      isAdditive: isListed,
    };
  }

  const policies = new WeakMap<Request, WritePolicy>();
  const client = createFetchClient<Paths>({
    Request: ApiRequest,
    fetch(request) {
      const policy = policies.get(request);
      return policy ? sendWrite(request, policy) : connectedHost().fetch(request);
    },
  });
  client.use(throwFailures, {
    onRequest({ request, schemaPath }) {
      if (request.method !== 'GET') policies.set(request, policyFor(request.method, schemaPath));
    },
  });

  const hooks = createQueryHooks(client);
  // biome-ignore lint/correctness/noComponentHookFactories: an API is made once, as a constant.
  const useMutation: typeof hooks.useMutation = (method, path, ...rest) => {
    const mutation = hooks.useMutation(method, path, ...rest);
    return { ...mutation, mutate: useWithoutTwins([method, path], mutation.mutate) };
  };
  return { ...hooks, useMutation, client };
}
