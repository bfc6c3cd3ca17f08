import type { Context } from '../../platform/plugin/context';
import type { SetupStep } from '../../platform/plugin/feature';
import { events } from './events/tables';
import { trainingRules } from './rules/tables';
import { equipment } from './training/tables';

export async function setupSteps({ db }: Context): Promise<SetupStep[]> {
  return [
    {
      key: 'zephyr.rules',
      title: 'Set your hours and reservation rules',
      description: 'When the room is open, and how much people may reserve.',
      path: '/zephyr/manage/rules',
      access: 'board',
      is_done: (await db.$count(trainingRules)) > 0,
    },
    {
      key: 'zephyr.equipment',
      title: 'Add your equipment',
      description: 'The PCs, consoles or tables that members can reserve.',
      path: '/zephyr/manage',
      access: 'board',
      is_done: (await db.$count(equipment)) > 0,
    },
    {
      key: 'zephyr.event',
      title: 'Plan your first event',
      description: 'Give members something to join on their first visit.',
      path: '/zephyr/events',
      access: 'moderator',
      is_done: (await db.$count(events)) > 0,
    },
  ];
}
