import type { TestClient } from '../../../server/src/testing/TestClient';
import { expect } from '../../support/test';

interface Created {
  id: number;
  reservation: { id: number };
}

/** Makes something through the API, and gives the answer. */
async function create(client: TestClient, path: string, body: object): Promise<Created> {
  const response = await client.post(path, body);
  expect(response.status, JSON.stringify(response.body)).toBe(200);
  return Object(response.body);
}

/** An open event on the Friday of the test clock's week, unless `fields` say otherwise. */
export async function addEvent(moderator: TestClient, fields: object = {}): Promise<number> {
  const event = {
    title: 'Kart Cup',
    description: 'Four cups and one trophy.',
    date: '2026-10-23',
    location: 'Main hall',
    isOpen: true,
  };
  return (await create(moderator, '/zephyr/events', { ...event, ...fields })).id;
}

export async function joinEvent(user: TestClient, eventId: number): Promise<void> {
  await create(user, '/zephyr/events/join', { eventId });
}

export async function addEquipment(
  board: TestClient,
  name: string,
  amount: number,
): Promise<number> {
  return (await create(board, '/zephyr/equipment', { name, amount })).id;
}

export async function closeDay(board: TestClient, day: string, reason: string): Promise<void> {
  await create(board, '/zephyr/closures', { from: day, to: day, reason });
}

export async function reserve(
  user: TestClient,
  equipmentId: number,
  date: string,
  amount = 1,
): Promise<number> {
  const { reservation } = await create(user, '/zephyr/reservations', {
    equipment_id: equipmentId,
    date,
    amount,
    is_team: amount > 1,
  });
  return reservation.id;
}
