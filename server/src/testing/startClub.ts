import { onTestFinished } from 'vitest';
import { type ClubOptions, launchClub, type TestClub } from './launchClub';

/** A club of the current test's own, closed when that test ends. */
export async function startClub(options?: ClubOptions): Promise<TestClub> {
  const club = await launchClub(options);
  onTestFinished(() => club.close());
  return club;
}
