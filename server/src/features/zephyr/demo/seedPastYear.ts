import { addDays, startOfDay } from '@guildhall/rules/common/calendar';
import { today } from '../../../core/clock';
import type { DemoClub } from '../../../platform/plugin/feature';
import { attendances, events } from '../events/tables';

const NIGHTS = ['Fighting Game Night', 'Speedrun Showcase', 'Retro Evening', 'Co-op Marathon'];
const HELD = 16;
const DAYS_APART = 21;

/** A year of confirmed events that slowly draw more people, for the past events and the figures. */
export async function seedPastYear({ context, regulars }: DemoClub): Promise<void> {
  const { db, settings } = context;
  const nights = Array.from({ length: HELD }, (_, index) => {
    const date = addDays(today(context), -DAYS_APART * (HELD - index));
    const confirmedAt = startOfDay(addDays(date, 1), settings.timeZone);
    return {
      title: NIGHTS[index % NIGHTS.length] ?? '',
      description: 'An evening for members and their friends.',
      location: 'The Clubhouse',
      isOpenEvent: true,
      date,
      startTime: '19:00',
      endTime: '22:30',
      updatedAt: confirmedAt,
      confirmedAt,
    };
  });
  const held = await db.insert(events).values(nights).returning({ id: events.id });
  await db
    .insert(attendances)
    .values(
      held.flatMap(({ id: eventId }, night) =>
        regulars
          .slice(0, 4 + Math.floor(night / 3) + (night % 2))
          .map(({ id: userId }, place) => ({ eventId, userId, absent: (night + place) % 6 === 0 })),
      ),
    );
}
