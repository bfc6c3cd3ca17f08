import type { Feature } from '../feature';

export const releases: Feature = {};
