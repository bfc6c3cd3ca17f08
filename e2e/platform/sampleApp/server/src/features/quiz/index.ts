import { Command } from 'commander';
import { readClubSettings } from '../../platform/plugin/apps';
import type { Feature } from '../../platform/plugin/feature';
import { demoOption, ok } from '../../platform/plugin/operator';

export const quiz: Feature = {
  name: 'quiz',
  handlers: {
    async getQuizPlayer({ context }) {
      return { must_read_rules: (await readClubSettings(context)).quiz_is_strict ?? false };
    },
  },
  clubSettings: {
    names: ['quiz_is_strict'],
    describe: (saved) => ({ quiz_is_strict: saved.quiz_is_strict ?? false }),
  },
  topics: [
    {
      id: 100,
      key: 'quiz',
      name: 'Quiz',
      description: 'New questions.',
      look: { icon: 'trophy', tone: 'info' },
    },
  ],
  operatorTasks: {
    quizMood: async (context) =>
      (await readClubSettings(context)).quiz_is_strict ? 'Strict' : 'Easy',
  },
  commands: ({ chosenClub, runTask }) => [
    new Command('quiz').addOption(demoOption).action(async (options) => {
      console.log(await runTask(chosenClub(options), { name: 'quizMood', argument: '' }));
    }),
  ],
  examine: async () => [ok('The quiz has its questions.')],
};
