import { expect, test } from 'vitest';
import { startClub } from '../../../testing/startClub';
import { fakeBuild } from '../testing/fakeBuild';
import { Publisher, SERVER_TOKEN } from '../testing/Publisher';
import { registered, startPlatform, writeBundle } from '../testing/startPlatform';

const rules = { call: '/quiz/me', field: 'must_accept' };
const manifest = { guardPages: { rules: '/quiz' } };
const describing = (step: object) => ({ paths: {}, 'x-guard-steps': { rules: step } });

test("a release's steps reach the registry", async () => {
  const { club, team } = await startPlatform();
  await team.ship('quiz', '1', { manifest, api: describing(rules) });
  expect((await registered(club, 'quiz'))?.guardSteps).toEqual({ rules });
});

test('a step that cannot be run is refused', async () => {
  const { team } = await startPlatform();
  const api = describing({ ...rules, when: 'sometimes' });
  const unreadable = await team.publish('quiz', fakeBuild('quiz', '1', { manifest, api }));
  expect(Object(unreadable.body).error).toContain('"x-guard-steps.rules.when"');
  const undescribed = await team.ship('quiz', '2', { manifest });
  expect(Object(undescribed.body).error).toContain('which no x-guard-steps describes');
});

test('what a release leaves unsaid comes from the build that came with the server', async () => {
  const about = { privacy: { stored: ['Your answers.'] } };
  const changes = { manifest: { ...manifest, about }, api: describing(rules) };
  const bundleDir = await writeBundle({ quiz: fakeBuild('quiz', 'bundled', changes) });
  const club = await startClub({ settings: { bundleDir, publishToken: SERVER_TOKEN } });
  await new Publisher(club.url).ship('quiz', 'older', { manifest });
  expect(await registered(club, 'quiz')).toMatchObject({
    version: 'older',
    guardSteps: { rules },
    manifest: { about },
  });
});

test('a slot is fought over only if its owner has room for one', async () => {
  const { team } = await startPlatform();
  const ownSlots = { 'quiz.side': { fills: 'many' }, 'quiz.top': { fills: 'one' } } as const;
  const filling = (slot: string) => ({ manifest: { slots: { [slot]: './fill' } } });
  await team.ship('quiz', '1', { manifest: { ownSlots } });
  for (const [slot, status] of [
    ['side', 200],
    ['top', 409],
  ] as const) {
    await team.ship('polls', slot, filling(`quiz.${slot}`));
    expect((await team.ship('trivia', slot, filling(`quiz.${slot}`))).status).toBe(status);
  }
});
