import { expect, test } from 'vitest';
import { transaction } from '../../core/db/transaction';
import { startClub } from '../../testing/startClub';
import { publishChange } from './publishChange';

test('a committed change reaches the streams of another instance, and nothing else does', async () => {
  const club = await startClub();
  const other = await club.addInstance();
  const response = await fetch(`${other.url}/v1/live`);

  await transaction(club.context, async (tx) => {
    await publishChange(tx, 'rolled-back');
    throw new Error();
  }).catch(() => {});
  await publishChange(club.context, 'server.private');
  await publishChange(club.context, 'zephyr.events');

  let heard = '';
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  while (!heard.includes('data:')) {
    const text = (await reader?.read())?.value;
    if (text === undefined) break;
    heard += text;
  }
  await reader?.cancel();
  expect(heard.match(/data: .*/g)).toEqual(['data: zephyr.events']);
});
