import type { Feature } from '../feature';

export const pokebot: Feature = {};
