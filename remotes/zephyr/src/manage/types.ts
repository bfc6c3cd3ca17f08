import type { components } from '../api/schema.gen';

type Schemas = components['schemas'];

export type AffectedReservations = Schemas['AffectedReservations'];
export type Closure = Schemas['Closure'];
export type InventoryItem = Schemas['InventoryItem'];
export type LateCancellation = Schemas['LateCancellation'];
export type TokenHolder = Schemas['TokenHolder'];
export type Usage = Schemas['Usage'];
