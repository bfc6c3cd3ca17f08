import { createApi } from '@guildhall/sdk';
import type { paths } from './schema.gen';

export const api = createApi<paths>();
