import { existsSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { drawAvatar } from '../art/drawAvatar';
import { type Look, lookName } from '../art/sprites';
import { artistNamesPath, portraitPath, readIfPresent } from './library';

const drawn = new LRUCache<string, Promise<Buffer>>({ max: 2000 });

/** Portraits may only be shown with their artists' credits, so without those there are none. */
export function portraitCreditsUrl(mediaDir: string, look: Look): string | undefined {
  const hasCredits = existsSync(portraitPath(mediaDir, look, 'credits.txt'));
  return hasCredits ? `/media/pokebot/credits/${lookName(look)}.txt` : undefined;
}

function readRows(file: Buffer | null): string[][] {
  const lines = file?.toString().split('\n') ?? [];
  return lines
    .filter((line) => line.trim())
    .map((line) => line.split('\t').map((cell) => cell.trim()));
}

/**
 * The artists of a species' portraits, one a line. Its own file has rows of a date and an artist,
 * mostly as a Discord id. The source's list of names has rows of a name, that id and a contact.
 */
export async function portraitCredits(mediaDir: string, look: Look): Promise<string | null> {
  const credits = await readIfPresent(portraitPath(mediaDir, look, 'credits.txt'));
  if (!credits) return null;
  const known = readRows(await readIfPresent(artistNamesPath(mediaDir)));
  const artists = readRows(credits).map(([first = '', artist = first]) => {
    const [name, , contact] = known.find((row) => row[0] === artist || row[1] === artist) ?? [];
    const shown = name || artist.replace(/^<@!?(\d+)>$/, 'An unnamed artist (Discord user $1)');
    return contact ? `${shown}, ${contact}` : shown;
  });
  return [...new Set(artists)].join('\n');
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
