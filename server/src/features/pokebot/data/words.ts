import { extracted } from './extracted';
import type { Words } from './shapes';

export const words = extracted('words', ({ allowed, answers }: Words) => ({
  allowed: new Set(allowed),
  answers,
}));
