import { createApi } from '@guildhall/sdk';
import type { components, paths } from './schema.gen';

export type Schemas = components['schemas'];

export const api = createApi<paths>();
