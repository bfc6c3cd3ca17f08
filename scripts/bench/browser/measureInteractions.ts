import type { Page } from 'playwright';
import { type Figure, medianFigure, withSpread } from '../figures';
import type { Plan } from '../plan';
import { printTable } from '../printTable';
import { type DeepLink, SCHEDULE, WORDLE } from './deepLinks';
import type { Site } from './Site';
import type { Sites } from './Sites';
import { middleOf, tap, watchInteractions } from './tap';
import { throttle } from './throttle';
import { timeShown } from './timeShown';

const BETWEEN_KEYS_MS = 120;
const BETWEEN_WEEKS_MS = 350;

interface Task {
  name: string;
  link: DeepLink;
  perform(tab: Page): Promise<void>;
}

async function tapButtons(tab: Page, labels: string[], pauseMs: number): Promise<void> {
  const devtools = await tab.context().newCDPSession(tab);
  const points = await Promise.all(
    labels.map((label) =>
      middleOf(tab.locator(`button:is([aria-label="${label}"], [aria-label^="${label},"])`)),
    ),
  );
  for (const point of points) {
    await tap(devtools, point);
    await tab.waitForTimeout(pauseMs);
  }
}

const TASKS: Task[] = [
  {
    name: 'Typing a Wordle guess',
    link: WORDLE,
    async perform(tab) {
      await tapButtons(tab, [...'jumpy', 'Backspace'], BETWEEN_KEYS_MS);
    },
  },
  {
    name: 'Typing a name in Sentry Duty',
    link: { path: '/pokebot/sentry-duty', data: 'input[role="combobox"]' },
    async perform(tab) {
      await tab.locator(this.link.data).focus();
      await tab.keyboard.type('chari', { delay: BETWEEN_KEYS_MS });
    },
  },
  {
    name: 'Paging the schedule',
    link: SCHEDULE,
    async perform(tab) {
      const steps = ['Next week', 'Next week', 'Previous week', 'Previous week'];
      await tapButtons(tab, steps, BETWEEN_WEEKS_MS);
    },
  },
];

function slowestInteraction(site: Site, task: Task): Promise<number> {
  return site.withPhone(async (phone) => {
    const tab = await phone.newPage();
    await timeShown(tab, task.link);
    await throttle(tab);
    const slowest = await watchInteractions(tab);
    await task.perform(tab);
    await tab.waitForFunction(() => Reflect.get(performance, 'interactionCount') >= 4);
    return slowest();
  });
}

export async function measureInteractions({ federated }: Sites, { runs }: Plan): Promise<Figure[]> {
  const figures = [];
  for (const task of TASKS) {
    const times = [];
    for (let run = 0; run < runs; run++) times.push(await slowestInteraction(federated, task));
    figures.push(medianFigure('interactionMs', task.name, times));
  }
  printTable(
    'Slowest interaction',
    figures.map((figure) => ({ Task: figure.of, Time: withSpread(figure) })),
  );
  return figures;
}
