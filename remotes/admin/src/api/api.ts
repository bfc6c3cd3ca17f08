import { createApi } from '@guildhall/sdk';
import type { components, paths } from './schema.gen';

export type Schemas = components['schemas'];

export const api = createApi<paths>({
  idempotent: [
    'post /admin/users/points',
    'post /admin/users/notification',
    'post /admin/users/notification/user/{id}',
    'post /admin/season/finish',
  ],
});
