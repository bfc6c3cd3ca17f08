export const IMPORT_LIMITS = { bytes: 1024 * 1024, events: 500, rows: 10_000 };

/** How to read `03/04/2027`: day first, or month first. */
export type DateOrder = 'dmy' | 'mdy';

/** Where an imported event is, if its row does not say. */
export const UNKNOWN_LOCATION = 'To be announced';
