import { addDays, type Day } from '@guildhall/rules/common/calendar';
import type { User } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import { uploadCover } from '../events/covers';
import { createEvents } from '../events/createEvents';
import { existing, findEvent } from '../events/findEvent';
import { joinEvent } from '../events/joining';
import { messageAttendees } from '../events/messages';
import { sampleEvents } from './sampleEvents';
import { seedRoom } from './seedRoom';

const SCREENS = ['#ffb347', '#5ec8f2', '#ff7eb6', '#8be08b', '#ffe066'];
const GEAR = ['A 27-inch monitor', 'Two spare controllers', '', 'A very long network cable'];

/** Rows of glowing screens in a dark hall, on a grid of 60 by 36. */
function drawHall(): string {
  const desks = [4, 15, 26].flatMap((y, row) => [
    `<path d="M0 ${y + 7}h60v1H0z" fill="#3b3470"/>`,
    ...[0, 1, 2, 3, 4, 5].map((column) => {
      const x = column * 11 - (row % 2) * 5 - 1;
      const glow = SCREENS[(column + row * 2) % SCREENS.length];
      return `<path d="M${x} ${y}h8v6h-3v1h-2v-1h-3z" fill="#0e0c24"/>
        <path d="M${x + 1} ${y + 1}h6v4h-6z" fill="${glow}"/>
        <path d="M${x + 2 + (column % 3)} ${y + 2 + (row % 2)}h1v1h-1z" fill="#fff"/>`;
    }),
  ]);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="720" viewBox="0 0 60 36">
    <path d="M0 0h60v36H0z" fill="#221d4e"/>${desks.join('')}</svg>`;
}

/** The club's biggest event, with all that an organiser can give one. */
export async function seedLanParty(
  context: Context,
  organiser: User,
  friday: Day,
  guests: User[],
): Promise<void> {
  const id = await createEvents(context, organiser, {
    ...sampleEvents.lanParty,
    date: friday,
    endDate: addDays(friday, 2),
    cover: await uploadCover(context, Buffer.from(drawHall()).toString('base64')),
  });
  const { questions } = existing(await findEvent(context, organiser, id));
  for (const [index, guest] of guests.entries()) {
    const answers = questions.map(({ id, choices = GEAR }) => [
      id,
      choices[index % choices.length],
    ]);
    await joinEvent(context, guest, id, Object.fromEntries(answers));
  }
  await seedRoom(context, organiser, id, guests.slice(2));
  const news = 'The hall is booked! Pick your seat early if you want to sit with your team.';
  await messageAttendees(context, organiser, id, news);
}
