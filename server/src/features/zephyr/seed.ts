import type { DemoClub } from '../../platform/plugin/feature';
import { seedEvents } from './demo/seedEvents';
import { seedTraining } from './demo/seedTraining';

export async function seedZephyr(demo: DemoClub): Promise<void> {
  await seedEvents(demo);
  await seedTraining(demo);
}
