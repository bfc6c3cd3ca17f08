import { createApi } from '@guildhall/sdk';
import type { components, paths } from './schema.gen';

export type Note = components['schemas']['Note'];

export const api = createApi<paths>({
  // The service knows a repeat of these, so after a lost answer they are asked again.
  idempotent: ['post /services/starter/notes', 'delete /services/starter/notes/{id}'],
});
