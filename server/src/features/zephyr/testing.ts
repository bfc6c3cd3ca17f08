import type { Schemas } from '../../platform/plugin/handlers';
import { answerOf } from '../../testing/answerOf';
import type { ClubOptions, SignedIn, TestClub, TestRole } from '../../testing/launchClub';
import { startClub } from '../../testing/startClub';
import type { TestClient, TestResponse } from '../../testing/TestClient';

// The test clock starts on this Monday, at 10:00.
export const MONDAY = '2026-10-19';
export const TUESDAY = '2026-10-20';
export const WEDNESDAY = '2026-10-21';
export const FRIDAY = '2026-10-23';
export const NEXT_MONDAY = '2026-10-26';

export interface Training {
  club: TestClub;
  board: SignedIn;
  /** The id of the PC Set. */
  pcSet: number;
}

export function signInMany(club: TestClub, role: TestRole, length: number): Promise<SignedIn[]> {
  return Promise.all(Array.from({ length }, () => club.signIn(role)));
}

/** Changes someone's roles at Discord, and has them sync. */
export async function changeRoles(person: SignedIn, roleIds: string[]): Promise<void> {
  person.account.roleIds = roleIds;
  await answerOf('syncDiscordRoles', person.post('/user/sync-discord-roles'));
}

export async function addStock(board: TestClient, name: string, amount: number): Promise<number> {
  return (await answerOf('createEquipment', board.post('/zephyr/equipment', { name, amount }))).id;
}

export async function startTraining(pcSets: number, options?: ClubOptions): Promise<Training> {
  const club = await startClub(options);
  const board = await club.signIn('board');
  return { club, board, pcSet: await addStock(board, 'PC Set', pcSets) };
}

/** More than one unit makes it a team reservation. */
export function tryToBook(
  who: TestClient,
  item: number,
  date: string,
  amount = 1,
): Promise<TestResponse> {
  const request = { equipment_id: item, date, amount, is_team: amount > 1 };
  return who.post('/zephyr/reservations', request);
}

/** Resolves with the reservation's id. */
export async function book(...request: Parameters<typeof tryToBook>): Promise<number> {
  const { reservation } = await answerOf('createReservation', tryToBook(...request));
  if (!reservation) throw new Error('The answer held no reservation.');
  return reservation.id;
}

export function setRules(
  board: TestClient,
  change: Schemas['ClubRulesChange'],
): Promise<Schemas['ClubRules']> {
  return answerOf('updateRules', board.patch('/zephyr/rules', change));
}

export interface Fridays extends Training {
  /** The ids of the slots from 18:00 and from 20:00. */
  early: number;
  late: number;
}

/** A club that trains on Friday evenings, in two slots of two hours. */
export async function startFridays(
  pcSets: number,
  change?: Schemas['ClubRulesChange'],
): Promise<Fridays> {
  const training = await startTraining(pcSets);
  const { slots } = await setRules(training.board, {
    slots: [
      { weekday: 5, from: '18:00', to: '20:00', label: 'Early' },
      { weekday: 5, from: '20:00', to: '22:00' },
    ],
    ...change,
  });
  const [early = 0, late = 0] = slots.map(({ id }) => id);
  return { ...training, early, late };
}

/** On the coming Friday, unless `more` has another date. */
export function tryToBookSlot(
  who: TestClient,
  item: number,
  slot: number | undefined,
  more?: Partial<Schemas['NewReservation']>,
): Promise<TestResponse> {
  return who.post('/zephyr/reservations', {
    equipment_id: item,
    date: FRIDAY,
    slot_id: slot,
    ...more,
  });
}

/** Resolves with the reservation's id. */
export async function bookSlot(...request: Parameters<typeof tryToBookSlot>): Promise<number> {
  return (await answerOf('createReservation', tryToBookSlot(...request))).reservation?.id ?? 0;
}

export function dayOf(who: TestClient, date: string): Promise<Schemas['DayAvailability']> {
  return answerOf('getDayAvailability', who.get(`/zephyr/reservations/date?date=${date}`));
}

export async function reservedDates(who: TestClient): Promise<string[]> {
  const page = await answerOf('listReservations', who.get('/zephyr/reservations?limit=100'));
  return page.reservations.map(({ date }) => date);
}

export async function tokensOf(who: TestClient): Promise<number> {
  return (await answerOf('getCurrentUser', who.get('/user'))).user.equipment_tokens;
}

/** Oldest first, as `title: message`. */
export async function inboxOf(who: TestClient): Promise<string[]> {
  const { notifications } = await answerOf('listInbox', who.get('/notifications/inbox'));
  return notifications.map(({ title, message }) => `${title}: ${message}`).reverse();
}

export const GAME_NIGHT = {
  title: 'Game Night',
  description: 'Bring a controller.',
  date: '2026-10-23',
  location: 'Club Room',
  isOpen: true,
};

/** Resolves with the event's id. */
export async function planEvent(
  moderator: TestClient,
  plan?: Partial<Schemas['NewEvent']>,
): Promise<number> {
  const created = moderator.post('/zephyr/events', { ...GAME_NIGHT, ...plan });
  return (await answerOf('createEvent', created)).id;
}

export function join(who: TestClient, eventId: number): Promise<TestResponse> {
  return who.post('/zephyr/events/join', { eventId });
}

export function leave(who: TestClient, eventId: number): Promise<TestResponse> {
  return who.delete('/zephyr/events/leave', { eventId });
}

export function eventOf(who: TestClient, id: number): Promise<Schemas['ClubEvent']> {
  return answerOf('getEvent', who.get(`/zephyr/events/${id}`));
}
