import type { Schemas } from '../../../platform/plugin/handlers';
import { settle } from '../../../testing/bot';
import type { ClubOptions, SignedIn, TestClub } from '../../../testing/launchClub';
import { startClub } from '../../../testing/startClub';
import { planEvent } from '../testing';

export const EVENING = { startTime: '19:00', endTime: '22:00' };

/** A club with the bot on, and an event on Friday evening that has reached Discord. */
export async function startWithEvent(
  plan?: Partial<Schemas['NewEvent']>,
  options?: ClubOptions,
): Promise<{ club: TestClub; moderator: SignedIn; id: number }> {
  const club = await startClub({ bot: true, ...options });
  const moderator = await club.signIn('moderator');
  const id = await planEvent(moderator, { ...EVENING, ...plan });
  await settle(club);
  return { club, moderator, id };
}
