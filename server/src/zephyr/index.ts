import type { Feature } from '../feature';

export const zephyr: Feature = {};
