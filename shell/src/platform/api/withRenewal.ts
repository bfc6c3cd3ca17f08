import type { Send } from './createClient';

/** After a 401, renews the session and tries once more. `renew` says whether there still is one. */
export function withRenewal(send: Send, renew: () => Promise<boolean>): Send {
  return async (request) => {
    const response = await send(request.clone());
    return response.status === 401 && (await renew()) ? send(request) : response;
  };
}
