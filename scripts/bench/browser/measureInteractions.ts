import type { Page } from 'playwright';
import type { Plan } from '../plan';
import { printTable } from '../printTable';
import { median } from '../statistics';
import { type DeepLink, SCHEDULE, WORDLE } from './deepLinks';
import type { Site } from './Site';
import type { Sites } from './Sites';
import { middleOf, tap } from './tap';
import { against, TARGETS } from './targets';
import { throttle } from './throttle';
import { timeShown } from './timeShown';

/** The Event Timing API reports nothing quicker. */
const QUICKEST_REPORTED_MS = 16;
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

/** From an input to the next paint, as Interaction to Next Paint counts it. */
function slowestInteraction(site: Site, task: Task): Promise<number> {
  return site.withPhone(async (phone) => {
    const tab = await phone.newPage();
    await timeShown(tab, task.link);
    await throttle(tab);
    const durations = await tab.evaluateHandle((durationThreshold) => {
      const seen = [durationThreshold];
      const options = { type: 'event', durationThreshold };
      new PerformanceObserver((list) => {
        const interactions = list.getEntries().filter((each) => Reflect.get(each, 'interactionId'));
        seen.push(...interactions.map(({ duration }) => duration));
      }).observe(options);
      return seen;
    }, QUICKEST_REPORTED_MS);

    await task.perform(tab);
    await tab.waitForFunction(() => Reflect.get(performance, 'interactionCount') >= 4);
    return Math.max(...(await durations.jsonValue()));
  });
}

export async function measureInteractions({ federated }: Sites, { runs }: Plan): Promise<void> {
  const limit = TARGETS.interactionMs;
  const rows = [];
  for (const task of TASKS) {
    const times = [];
    for (let run = 0; run < runs; run++) times.push(await slowestInteraction(federated, task));
    rows.push({ Task: task.name, [`ms (at most ${limit})`]: against(limit, median(times)) });
  }
  printTable('Slowest interaction', rows);
}
