import { offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { MyWeek } from './MyWeek';

const reservation = {
  id: 1,
  date: '2099-01-05',
  team: 'First Five',
  equipment_reservation: { amount: 5, equipment: { name: 'PC Set' } },
};

function answering(events: unknown, reservations: object[] = []): StoryObj {
  const api = { 'GET /zephyr/events/mine': events, 'GET /zephyr/reservations': { reservations } };
  return { parameters: { host: { api } } };
}

export default {
  title: 'Zephyr/Home/MyWeek',
  component: MyWeek,
  decorators: [withHost({ capabilities: ['own-events'] })],
} satisfies Meta;

export const Busy: StoryObj = answering(
  { events: [], to_confirm: { count: 2, oldest: { id: 1, title: 'Quiz night' } } },
  [reservation],
);
export const Quiet: StoryObj = answering({ events: [] });
export const Loading: StoryObj = answering(pending);
export const Offline: StoryObj = answering(offline);
