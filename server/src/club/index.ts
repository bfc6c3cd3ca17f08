import type { Feature } from '../feature';
import { describeClub } from './clubSettings';

export const club: Feature = {
  handlers: { getClub: ({ context }) => describeClub(context) },
};
