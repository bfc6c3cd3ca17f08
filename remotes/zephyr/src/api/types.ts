import type { components } from './schema.gen';

type Schemas = components['schemas'];

export type Attendee = Schemas['Attendee'];
export type ClubEvent = Schemas['ClubEvent'];
export type NewEvent = Schemas['NewEvent'];
export type Reservation = Schemas['Reservation'];
export type EquipmentAvailability = Schemas['EquipmentAvailability'];
export type DayAvailability = Schemas['DayAvailability'];
export type TokenEntry = Schemas['TokenEntry'];
export type TokenLedger = Schemas['TokenLedger'];
export type UserDetail = Schemas['UserDetail'];
