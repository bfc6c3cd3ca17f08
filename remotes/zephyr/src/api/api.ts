import { createApi } from '@guildhall/sdk';
import type { paths } from './schema.gen';

export const api = createApi<paths>({
  idempotent: [
    'post /zephyr/events',
    'post /zephyr/reservations',
    'post /zephyr/tokens/holders/{id}/corrections',
  ],
});
