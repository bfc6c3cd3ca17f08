import type { Session } from '@guildhall/sdk';
import type { Store } from '@guildhall/sdk/contract';
import { bodyOf } from '../api/bodyOf';
import type { ShellClient } from '../api/createClient';
import { MINUTE, SECOND, withTimeout } from '../browser/timing';

const ANSWER_LIFETIME = 5 * MINUTE;
const PATIENCE = 3 * SECOND;

export interface SeasonCheck {
  /** False too when the check fails or is slow: a Pokebot outage must never block a reservation. */
  needsUpdate(): Promise<boolean>;
  forget(): void;
}

export function createSeasonCheck(session: Store<Session>, client: ShellClient): SeasonCheck {
  let last: { userId?: number; askedAt: number; answer: Promise<boolean> } | undefined;

  async function ask(): Promise<boolean> {
    try {
      return bodyOf(await withTimeout(client.GET('/pokebot/season/info'), PATIENCE)).needs_update;
    } catch (error) {
      console.warn(error);
      return false;
    }
  }

  return {
    needsUpdate() {
      const userId = session.get().user?.id;
      if (!last || last.userId !== userId || Date.now() - last.askedAt > ANSWER_LIFETIME) {
        last = { userId, askedAt: Date.now(), answer: ask() };
      }
      return last.answer;
    },
    forget() {
      last = undefined;
    },
  };
}
