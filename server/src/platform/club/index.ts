import type { Feature } from '../plugin/feature';
import { describeClub } from './describeClub';

export const club: Feature = {
  handlers: { getClub: ({ context }) => describeClub(context) },
};
