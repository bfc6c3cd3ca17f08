import type { Schemas } from '../../../platform/plugin/handlers';
import { answerOf } from '../../../testing/answerOf';
import type { TestClient, TestResponse } from '../../../testing/TestClient';

/** A1, A2… side by side, then B1. */
export function rowsOf(rows: number, seatsEach: number): Schemas['DrawnSeat'][] {
  return Array.from({ length: rows * seatsEach }, (_, index) => {
    const [x, y] = [index % seatsEach, Math.floor(index / seatsEach)];
    return { label: `${String.fromCharCode(65 + y)}${x + 1}`, x, y };
  });
}

export function draw(
  moderator: TestClient,
  eventId: number,
  seats: Schemas['DrawnSeat'][],
  more?: Omit<Schemas['Room'], 'seats'>,
): Promise<TestResponse> {
  return moderator.put(`/zephyr/events/${eventId}/seats`, { seats, ...more });
}

export async function planOf(who: TestClient, eventId: number): Promise<Schemas['Seat'][]> {
  return (await answerOf('getSeats', who.get(`/zephyr/events/${eventId}/seats`))).seats;
}

export async function seatPath(who: TestClient, eventId: number, label: string): Promise<string> {
  const seat = (await planOf(who, eventId)).find((each) => each.label === label);
  return `/zephyr/events/${eventId}/seats/${seat?.id}`;
}

export async function sit(who: TestClient, eventId: number, label: string): Promise<TestResponse> {
  return who.post(await seatPath(who, eventId, label));
}

/** User ids by label. */
export async function holdersOf(who: TestClient, eventId: number): Promise<Record<string, number>> {
  const seats = await planOf(who, eventId);
  return Object.fromEntries(
    seats.flatMap(({ label, holder }) => (holder ? [[label, holder.user_id]] : [])),
  );
}
