import type { Feature } from '../feature';
import { describeClub } from './describeClub';

export const club: Feature = {
  handlers: { getClub: ({ context }) => describeClub(context) },
};
