import type { Tone } from '../tokens/tone';

export const tones: Tone[] = [
  'primary',
  'accent',
  'success',
  'warning',
  'danger',
  'info',
  'neutral',
];
