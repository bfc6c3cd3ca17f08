import { addDays, type Day, instantAt, weekday } from '@guildhall/rules/common/calendar';
import { today } from '../../../core/clock';
import type { User } from '../../../platform/accounts/user';
import type { DemoClub } from '../../../platform/plugin/feature';
import type { Schemas } from '../../../platform/plugin/handlers';
import { createEvents } from '../events/createEvents';
import { joinEvent } from '../events/joining';
import { confirmEvent } from '../events/rollCall';
import { seedLanParty } from './lanParty';
import { sampleEvents } from './sampleEvents';

const THURSDAY = 4;
const SATURDAY = 6;

function next(dayOfWeek: number, after: Day): Day {
  return addDays(after, ((dayOfWeek - weekday(after) + 6) % 7) + 1);
}

export async function seedEvents({ context, samples, regulars, at }: DemoClub): Promise<void> {
  const now = today(context);
  const planning = at(instantAt(addDays(now, -20), '12:00', context.settings.timeZone));
  const { member, captain, moderator, board } = samples;

  async function plan(event: Schemas['NewEvent'], guests: User[]): Promise<number> {
    const id = await createEvents(planning, moderator, event);
    for (const guest of guests) await joinEvent(planning, guest, id);
    return id;
  }

  const { pubQuiz, kartCup, gameNight, speedruns, clinic, assembly } = sampleEvents;
  const thursday = next(THURSDAY, now);
  const saturday = next(SATURDAY, addDays(now, 1));

  const quiz = await plan({ ...pubQuiz, date: addDays(now, -12) }, [
    board,
    ...regulars.slice(3, 8),
  ]);
  await confirmEvent(context, moderator, quiz);
  await plan({ ...kartCup, date: addDays(now, -2) }, [member, captain, ...regulars.slice(0, 5)]);
  await plan({ ...gameNight, date: thursday, repeatUntil: addDays(thursday, 14) }, [
    moderator,
    ...regulars.slice(5, 9),
  ]);
  await plan({ ...clinic, date: saturday }, [captain, ...regulars.slice(0, 7)]);
  await seedLanParty(planning, moderator, addDays(saturday, 13), [
    board,
    member,
    ...regulars.slice(1),
  ]);
  await plan({ ...speedruns, date: addDays(saturday, 35) }, []);
  await plan({ ...assembly, date: addDays(thursday, 28) }, [board, moderator, captain]);
}
