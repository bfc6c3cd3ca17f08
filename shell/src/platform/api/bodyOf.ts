import { ApiError } from '@guildhall/sdk';

/** A failed call has already thrown, so only an empty answer is left to refuse. */
export function bodyOf<Body>({ data, response }: { data?: Body; response: Response }): Body {
  if (data === undefined) throw new ApiError(response.status, 'empty', 'The server sent nothing.');
  return data;
}
