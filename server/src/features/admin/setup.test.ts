import { expect, test } from 'vitest';
import type { Schemas } from '../../platform/plugin/handlers';
import { startClub } from '../../testing/startClub';
import type { TestClient } from '../../testing/TestClient';

async function stepsOf(admin: TestClient): Promise<Record<string, string>> {
  const { steps }: Schemas['Setup'] = Object((await admin.get('/admin/setup')).body);
  return Object.fromEntries(
    steps.map((step) => [
      step.key,
      (step.is_done && 'done') || (step.is_skipped && 'skipped') || 'open',
    ]),
  );
}

test("the checklist follows the club, and holds only its own apps' steps", async () => {
  const club = await startClub();
  const admin = await club.signIn('admin');
  expect(new Set(Object.values(await stepsOf(admin)))).toEqual(new Set(['open']));
  expect(await stepsOf(admin)).toHaveProperty(['pokebot.season']);

  const board = await club.signIn('board');
  await board.post('/zephyr/equipment', { name: 'PC', amount: 2 });
  await admin.post('/admin/admins', { user_id: board.user.id });
  const apps = { pokebot: false };
  await admin.patch('/admin/settings', {
    brand_color: '#123',
    apps,
    setup_skipped: ['links', 'color'],
  });

  const steps = await stepsOf(admin);
  expect(steps).toMatchObject({
    logo: 'open',
    color: 'done',
    apps: 'done',
    links: 'skipped',
    board: 'done',
    admins: 'done',
    'zephyr.equipment': 'done',
    'zephyr.event': 'open',
  });
  expect(steps).not.toHaveProperty(['pokebot.season']);
});

test('admins are reminded of it until one hides it', async () => {
  const club = await startClub();
  const admin = await club.signIn('admin');
  const member = await club.signIn('member');
  expect((await admin.get('/user')).body).toHaveProperty('user.is_setting_up', true);
  expect((await member.get('/user')).body).not.toHaveProperty('user.is_setting_up');
  await admin.patch('/admin/settings', { setup_hidden: true });
  expect((await admin.get('/user')).body).toHaveProperty('user.is_setting_up', false);
});
