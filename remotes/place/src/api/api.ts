import { createApi } from '@guildhall/sdk';
import type { components, paths } from './schema.gen';

export type Schemas = components['schemas'];

export const api = createApi<paths>();

/** A call's answer. Failures have already been thrown, which the client's types cannot know. */
export async function bodyOf<Body>(call: Promise<{ data?: Body }>): Promise<Body> {
  const { data } = await call;
  if (data === undefined) throw new Error('The server sent an empty answer.');
  return data;
}
