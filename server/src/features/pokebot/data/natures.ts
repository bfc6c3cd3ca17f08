import { extracted } from './extracted';
import type { Nature } from './shapes';

export const allNatures = extracted('natures', (natures: Nature[]) => natures);
