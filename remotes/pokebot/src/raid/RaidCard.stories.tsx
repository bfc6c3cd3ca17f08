import { failure, withHost } from '@guildhall/sdk/testing';
import type { Meta, StoryObj } from 'storybook-react-rsbuild';
import { dashboardAnswers, sampleRaid } from '../samples/samplePartner';
import { RaidCard } from './RaidCard';

/** One boss a week for the whole club. Its health bar follows everyone's attacks. */
export default {
  title: 'Pokebot/RaidCard',
  component: RaidCard,
  args: { points: 2 },
  decorators: [withHost({ api: dashboardAnswers })],
} satisfies Meta<typeof RaidCard>;

function answering(raid: unknown): StoryObj {
  return { parameters: { host: { api: { 'GET /pokebot/raid': raid } } } };
}

export const YourTurn: StoryObj = {};

export const Attacked = answering({ ...sampleRaid, can_attack: false, attacked_today: true });

export const Defeated = answering({ ...sampleRaid, can_attack: false, hp: 0 });

export const Failing = answering(failure(503, 'The database is away.'));
