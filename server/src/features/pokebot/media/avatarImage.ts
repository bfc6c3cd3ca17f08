import { existsSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { drawAvatar } from '../art/drawAvatar';
import { type Look, lookName } from '../art/sprites';
import { portraitPath, readIfPresent } from './library';

const drawn = new LRUCache<string, Promise<Buffer>>({ max: 2000 });

/** Portraits may only be shown with their artists' credits, so without those there are none. */
export function portraitCreditsUrl(mediaDir: string, look: Look): string | undefined {
  const hasCredits = existsSync(portraitPath(mediaDir, look, 'credits.txt'));
  return hasCredits ? `/media/pokebot/credits/${lookName(look)}.txt` : undefined;
}

/** The downloaded portrait, or else one drawn from the sprite. */
export async function avatarImage(mediaDir: string, look: Look, id: number): Promise<Buffer> {
  const portrait = await readIfPresent(portraitPath(mediaDir, look, `${id}.png`));
  if (portrait && portraitCreditsUrl(mediaDir, look)) return portrait;

  const key = `${lookName(look)}/${id}`;
  const image = drawn.get(key) ?? drawAvatar(look, id);
  drawn.set(key, image);
  return image;
}
