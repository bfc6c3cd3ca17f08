import type { components } from './schema.gen';

type Schemas = components['schemas'];

export type AffectedReservations = Schemas['AffectedReservations'];
export type Agenda = Schemas['Agenda'];
export type AskedQuestion = Schemas['AskedQuestions'][number];
export type Attendee = Schemas['Attendee'];
export type Closure = Schemas['Closure'];
export type ClubEvent = Schemas['ClubEvent'];
export type DayAvailability = Schemas['DayAvailability'];
export type EquipmentAvailability = Schemas['EquipmentAvailability'];
export type EquipmentChanges = Schemas['EquipmentChanges'];
export type EventJoined = Schemas['EventJoined'];
export type EventMessage = Schemas['EventMessage'];
export type Guest = Schemas['Guest'];
export type GuestList = Schemas['GuestList'];
export type InventoryItem = Schemas['InventoryItem'];
export type LateCancellation = Schemas['LateCancellation'];
export type NewEvent = Schemas['NewEvent'];
export type Reservation = Schemas['Reservation'];
export type TokenEntry = Schemas['TokenEntry'];
export type TokenHolder = Schemas['TokenHolder'];
export type TokenLedger = Schemas['TokenLedger'];
export type Usage = Schemas['Usage'];
export type UserDetail = Schemas['UserDetail'];
export type ZephyrPerson = Schemas['ZephyrPerson'];
