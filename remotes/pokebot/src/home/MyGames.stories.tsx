import { offline, pending, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { MyGames } from './MyGames';

const daily_streak = { current: 4, best: 9 };
const today = {
  wordle: { shared: 'open', daily: 'open', daily_streak },
  footprint: { shared: 'guessed', daily: 'open', daily_streak },
  cries: { shared: 'guessed', daily: 'solved', daily_streak },
};

function answering(answer: unknown): StoryObj {
  return { parameters: { host: { api: { 'GET /pokebot/today': answer } } } };
}

export default {
  title: 'Pokebot/Home/MyGames',
  component: MyGames,
  decorators: [withHost({ capabilities: ['pokebot-daily'] })],
} satisfies Meta;

export const HalfPlayed: StoryObj = answering(today);
export const Loading: StoryObj = answering(pending);
export const Offline: StoryObj = answering(offline);
