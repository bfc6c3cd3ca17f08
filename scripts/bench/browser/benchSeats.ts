import { chromium, type Page } from 'playwright';
import { browserOptions } from '../../../e2e/support/browserOptions';
import { pinch, swipe } from '../../../e2e/support/gestures';
import { SAMPLE_ACCOUNTS } from '../../../server/src/app/demo/standIn/accounts';
import { draw, planOf, rowsOf } from '../../../server/src/features/zephyr/seats/testing';
import { join, planEvent } from '../../../server/src/features/zephyr/testing';
import type { TestClub } from '../../../server/src/testing/launchClub';
import { type Figure, medianFigure } from '../figures';
import type { Plan } from '../plan';
import { printTable } from '../printTable';
import { median, percentile } from '../statistics';
import { Site } from './Site';
import { middleOf, tap, watchInteractions } from './tap';
import { throttle } from './throttle';

const HOLDERS = 250;
/** Playwright searches in the page, where it would hold up the frame that answers a tap. */
const AFTER_TAP_MS = 1000;

interface Party {
  event: number;
  /** Someone else takes or gives up a seat, which the phone hears of. */
  stir(): Promise<unknown>;
}

/** 500 seats, with someone in every other one. The sample member attends. */
async function arrangeParty(club: TestClub): Promise<Party> {
  const moderator = await club.signIn('moderator');
  const event = await planEvent(moderator);
  await draw(moderator, event, rowsOf(20, 25));
  const paths = (await planOf(moderator, event)).map(
    ({ id }) => `/zephyr/events/${event}/seats/${id}`,
  );
  for (const path of paths.filter((_, index) => index % 2 === 0).slice(0, HOLDERS)) {
    const holder = await club.signIn('member');
    await join(holder, event);
    await holder.post(path);
  }
  await join(await club.signIn(SAMPLE_ACCOUNTS.member), event);
  await join(moderator, event);
  let moves = 0;
  return { event, stir: () => moderator.post(paths.at(moves++ % 2 ? -1 : -3) ?? '') };
}

/** The times between the frames that the page drew during a gesture. */
async function frameTimes(tab: Page, gesture: () => Promise<unknown>): Promise<number[]> {
  const recording = await tab.evaluateHandle(`(() => {
    const recording = { stamps: [], isOn: true };
    requestAnimationFrame(function record(stamp) {
      recording.stamps.push(stamp);
      if (recording.isOn) requestAnimationFrame(record);
    });
    return recording;
  })()`);
  await gesture();
  const stamps: number[] = await recording.evaluate(
    (made) => Object.assign(Object(made), { isOn: false }).stamps,
  );
  return stamps.slice(1).map((stamp, index) => stamp - (stamps[index] ?? stamp));
}

async function useMap(tab: Page, party: Party, run: number) {
  await tab.goto(`/zephyr/events/${party.event}/seats`);
  const seat = await middleOf(tab.locator(`button[value="${run % 2 ? 'C2' : 'C4'}"]`));
  await throttle(tab);
  const devtools = await tab.context().newCDPSession(tab);
  const slowest = await watchInteractions(tab);

  await tap(devtools, seat);
  await tab.waitForTimeout(AFTER_TAP_MS);
  await tap(devtools, await middleOf(tab.getByText(/^(Take This Seat|Move Here)$/)));
  await tab.waitForTimeout(AFTER_TAP_MS);
  await tab.getByText('Give Up Seat').waitFor();
  const picking = await slowest();

  const middle = { x: 195, y: seat.y + 60 };
  async function pan(): Promise<void> {
    await swipe(devtools, middle, { x: -150, y: -100 });
    await swipe(devtools, middle, { x: 150, y: 100 });
  }
  const frames = {
    Panning: await frameTimes(tab, pan),
    'Panning while someone else picks': await frameTimes(tab, () =>
      Promise.all([pan(), party.stir()]),
    ),
    Pinching: await frameTimes(tab, async () => {
      await pinch(devtools, middle, 2);
      await pinch(devtools, middle, 0.3);
    }),
  };
  return { picking, frames };
}

export async function benchSeats({ runs }: Plan): Promise<Figure[]> {
  const browser = await chromium.launch(await browserOptions());
  const site = await Site.launch(browser);
  try {
    const party = await arrangeParty(site.club);
    const picks: number[] = [];
    const gestures = new Map<string, number[]>();
    for (let run = 0; run < runs; run++) {
      const { picking, frames } = await site.withPhone(async (phone) =>
        useMap(await phone.newPage(), party, run),
      );
      picks.push(picking);
      for (const [name, times] of Object.entries(frames)) {
        gestures.set(name, [...(gestures.get(name) ?? []), ...times]);
      }
    }

    console.log(`Chromium ${browser.version()}, ${runs} runs, 500 seats of which ${HOLDERS} taken`);
    printTable(
      'Frames of the seat map',
      [...gestures].map(([name, times]) => ({
        Gesture: name,
        'Median ms': median(times).toFixed(1),
        '95th percentile ms': percentile(times, 0.95).toFixed(1),
        'Longest ms': Math.max(...times).toFixed(1),
      })),
    );
    return [medianFigure('interactionMs', 'Choosing and taking one of 500 seats', picks)];
  } finally {
    await browser.close();
    await site.club.close();
  }
}
