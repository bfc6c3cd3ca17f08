import type { Feature } from '../feature';

export const pages: Feature = {};
