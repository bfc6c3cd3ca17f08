import { gunzipSync } from 'node:zlib';
import Fastify from 'fastify';
import { expect, test } from 'vitest';
import { compressAnswer } from './compressAnswer';
import { fixedFields } from './fixedFields';

test('each caller gets their own fields and the fixed ones, with or without gzip', async () => {
  const fixed = { names: Array.from({ length: 1000 }, (_, index) => `Nidoran♀ ${index}`) };
  const withFixed = fixedFields(fixed);
  const app = Fastify().get('/', { onSend: compressAnswer }, async (request, reply) =>
    withFixed(reply, Object(request.query)),
  );

  for (const query of [{ who: 'Zoë 🎮' }, { who: '"}' }, { who: 'x'.repeat(70_000) }]) {
    const plain = await app.inject({ url: '/', query });
    const gzipped = await app.inject({ url: '/', query, headers: { 'accept-encoding': 'gzip' } });
    expect(plain.json()).toEqual({ ...query, ...fixed });
    expect(String(gunzipSync(gzipped.rawPayload))).toBe(plain.body);
  }
});
