import type { Species } from '../data/shapes';
import { checkCredits, checkFootprint, checkPortrait, convertCry } from './convert';
import { artistNamesPath, cryPath, footprintPath, portraitPath } from './library';

export const MEDIA_KINDS = ['cries', 'footprints', 'portraits'] as const;

export type MediaKind = (typeof MEDIA_KINDS)[number];

export interface MediaFile {
  /** Below the media host's base address. */
  source: string;
  target: string;
  maxBytes: number;
  /** Gives what to store, or null when there is nothing of use. Throws if the file is not valid. */
  convert: (bytes: Buffer) => Buffer | null | Promise<Buffer>;
}

const CRIES = '/PokeAPI/cries/8584048df8f55ee1c436da23b378316e9d416a9b/cries/pokemon/latest';
const FOOTPRINTS = '/pret/pokeplatinum/6b2e9a5bf94c714ef8ef7cda5be06c0ccee01c70/res/pokemon';
const PORTRAIT_SOURCE = '/PMDCollab/SpriteCollab/master';
const PORTRAITS = `${PORTRAIT_SOURCE}/portrait`;

const LAST_FOOTPRINT_DEX = 493;
const MAX_CRY_BYTES = 512 * 1024;
const MAX_NAMES_BYTES = 1024 * 1024;
const MAX_SMALL_BYTES = 64 * 1024;

/** In the order of the avatar ids. */
const EMOTIONS = [
  'Normal',
  'Happy',
  'Pain',
  'Angry',
  'Worried',
  'Sad',
  'Crying',
  'Shouting',
  'Teary-Eyed',
  'Determined',
  'Joyous',
  'Inspired',
];

function footprintSlug(name: string): string {
  return name
    .toLowerCase()
    .replace('♀', '_f')
    .replace('♂', '_m')
    .replace(/[.’]/g, '')
    .replace(/[ -]/g, '_');
}

function cryFiles(mediaDir: string, { dex }: Species): MediaFile[] {
  const source = `${CRIES}/${dex}.ogg`;
  return [{ source, target: cryPath(mediaDir, dex), maxBytes: MAX_CRY_BYTES, convert: convertCry }];
}

function footprintFiles(mediaDir: string, { dex, name }: Species): MediaFile[] {
  if (dex > LAST_FOOTPRINT_DEX) return [];
  const source = `${FOOTPRINTS}/${footprintSlug(name)}/footprint.png`;
  const target = footprintPath(mediaDir, dex);
  return [{ source, target, maxBytes: MAX_SMALL_BYTES, convert: checkFootprint }];
}

function portraitFiles(mediaDir: string, species: Species): MediaFile[] {
  // Any other species is a partner, or what one evolves into.
  if (species.isLegendary) return [];
  const { dex } = species;
  return [false, true].flatMap((shiny) => {
    const folder = `${PORTRAITS}/${String(dex).padStart(4, '0')}${shiny ? '/0000/0001' : ''}`;
    const file = (source: string, target: string, convert: MediaFile['convert']): MediaFile => ({
      source: `${folder}/${source}`,
      target: portraitPath(mediaDir, { dex, shiny }, target),
      maxBytes: MAX_SMALL_BYTES,
      convert,
    });
    return [
      file('credits.txt', 'credits.txt', checkCredits),
      ...EMOTIONS.map((emotion, index) =>
        file(`${emotion}.png`, `${index + 1}.png`, checkPortrait),
      ),
    ];
  });
}

const FILES = { cries: cryFiles, footprints: footprintFiles, portraits: portraitFiles };

export function listMedia(mediaDir: string, kind: MediaKind, species: Species[]): MediaFile[] {
  const files = species.flatMap((one) => FILES[kind](mediaDir, one));
  if (kind !== 'portraits') return files;
  const artistNames = {
    source: `${PORTRAIT_SOURCE}/credit_names.txt`,
    target: artistNamesPath(mediaDir),
    maxBytes: MAX_NAMES_BYTES,
    convert: checkCredits,
  };
  return [artistNames, ...files];
}
