import { createApi } from '@guildhall/sdk';
import type { paths } from './schema.gen';

/** For the shell's pages. It brings TanStack Query, so code that loads at start keeps off it. */
export const api = createApi<paths>();
