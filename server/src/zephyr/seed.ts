import type { DemoClub } from '../demo/demoClub';

export async function seedZephyr(_demo: DemoClub): Promise<void> {}
