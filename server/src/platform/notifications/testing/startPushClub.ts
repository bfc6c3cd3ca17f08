import { onTestFinished } from 'vitest';
import type { SignedIn, TestClub } from '../../../testing/launchClub';
import { startClub } from '../../../testing/startClub';
import { type StandInDevice, startPushService } from './startPushService';

export interface PushClub extends TestClub {
  /** Registers a new device of the stand-in push service for this user. */
  addDevice(owner: SignedIn, answer?: StandInDevice['answer']): Promise<StandInDevice>;
}

/** A club of the current test's own, which pushes to a stand-in service. */
export async function startPushClub(): Promise<PushClub> {
  const service = await startPushService();
  onTestFinished(() => service.close());
  const club = await startClub({ settings: { pushHosts: [service.origin] } });

  return {
    ...club,
    async addDevice(owner, answer) {
      const device = service.addDevice(answer);
      const { status } = await owner.post('/notifications/devices', device.subscription);
      if (status !== 200) throw new Error(`Registering a device answered ${status}.`);
      return device;
    },
  };
}
