import { readFile } from 'node:fs/promises';
import { AVATAR_COUNT } from '@guildhall/rules/pokebot/partner';
import type { FastifyInstance } from 'fastify';
import { notFound } from '../../../core/http/failure';
import type { Context } from '../../../platform/plugin/context';
import { type Look, spritePath } from '../art/sprites';
import { speciesByDex } from '../data/dex';
import { LAST_DEX } from '../data/shapes';
import { avatarImage, portraitCredits } from './portraits';

const FOREVER = 'public, max-age=31536000, immutable';
// An avatar's address stays the same when a downloaded portrait replaces it.
const ONE_DAY = 'public, max-age=86400';

function noSuchFile(): Error {
  return notFound('not_found', 'There is no such file.');
}

function parseLook(name: string): Look {
  const [, number, shiny, female] = /^([1-9]\d{0,2})(-shiny)?(-female)?$/.exec(name) ?? [];
  const dex = Number(number);
  if (!number || dex > LAST_DEX) throw noSuchFile();
  if (female && !speciesByDex(dex).hasFemaleSprite) throw noSuchFile();
  return { dex, shiny: Boolean(shiny), female: Boolean(female) };
}

interface MediaRoute {
  Params: { look: string; id: string };
}

/** Public images, outside the API so that browsers and the service worker may keep them. */
export function mediaRoutes(app: FastifyInstance, context: Context): void {
  const { mediaDir } = context.settings;

  app.get<MediaRoute>('/media/pokebot/sprites/:look.gif', async ({ params }, reply) => {
    const sprite = await readFile(spritePath(parseLook(params.look)));
    return reply.type('image/gif').header('cache-control', FOREVER).send(sprite);
  });

  app.get<MediaRoute>('/media/pokebot/avatars/:look/:id.png', async ({ params }, reply) => {
    const id = Number(params.id);
    if (!/^[1-9]\d?$/.test(params.id) || id > AVATAR_COUNT) throw noSuchFile();
    const avatar = await avatarImage(mediaDir, parseLook(params.look), id);
    return reply.type('image/png').header('cache-control', ONE_DAY).send(avatar);
  });

  app.get<MediaRoute>('/media/pokebot/credits/:look.txt', async ({ params }, reply) => {
    const credits = await portraitCredits(mediaDir, parseLook(params.look));
    if (credits === null) throw noSuchFile();
    return reply.type('text/plain; charset=utf-8').send(credits);
  });
}
