import type { DemoClub } from '../demo/demoClub';

export async function seedPokebot(_demo: DemoClub): Promise<void> {}
