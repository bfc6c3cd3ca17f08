import { expect, test } from 'vitest';
import { operations } from '../core/http/description';
import type { TestRole } from '../testing/launchClub';
import { startClub } from '../testing/startClub';
import { features } from './features';

type Caller = TestRole | 'visitor';

const CLUB_ROLES: Caller[] = ['member', 'captain', 'moderator', 'board', 'admin'];
const SIGNED_IN: Caller[] = ['outsider', 'newcomer', ...CLUB_ROLES];
const EVERYONE: Caller[] = ['visitor', ...SIGNED_IN];

// Written apart from the description, so that a wrong `x-access` there fails here. First match wins.
const POLICY: [RegExp, Caller[]][] = [
  [/^GET \/zephyr\/events\/(drafts|template|figures)/, ['moderator', 'board']],
  [/^\w+ \/auth\/|^GET \/(club|live)$/, EVERYONE],
  [/^GET \/releases\/preview|^POST \/releases\/(failures|reports)/, EVERYONE],
  [/^GET \/zephyr\/events\/\{id\}\/(attendees|tickets)/, ['moderator', 'board']],
  [/^(GET|POST|DELETE) \/zephyr\/events\/\{id\}\/seats/, SIGNED_IN],
  [/^PATCH \/zephyr\/events\/\{id\}\/answers$/, SIGNED_IN],
  [/^GET \/zephyr\/events\/mine/, SIGNED_IN],
  [/^GET \/zephyr\/(events|calendar\.ics|feed\.ics)/, EVERYONE],
  [/ \/notifications\/discord$/, SIGNED_IN],
  [/ \/admin\/discord/, ['admin']],
  [/ \/moderation\//, ['moderator', 'board', 'admin']],
  [/^POST \/user\/\{id\}\/reports/, ['newcomer', ...CLUB_ROLES]],
  [/ \/(admin|releases|remotes)\b|sync-all-discord-roles|last-role-sync/, ['admin']],
  [/ \/zephyr\/(closures|equipment|reports|tokens\/holders|reservations\/admin)/, ['board']],
  [/^GET \/zephyr\/tokens$/, ['captain', 'board']],
  [/ \/zephyr\/events\/(join|leave)$/, SIGNED_IN],
  [/ \/zephyr\/(events|people|rooms)/, ['moderator', 'board']],
  [/^PATCH \/zephyr\/rules$| \/zephyr\/(rules\/reservations|standing)/, ['board']],
  [/^GET \/zephyr\/teams$| \/zephyr\/.*\/(membership|check-in)$/, SIGNED_IN],
  [/ \/zephyr\/teams/, ['captain', 'board']],
  [/^POST \/zephyr\/(reservations|watches)/, CLUB_ROLES],
  [/^POST \/pokebot\/(wordle|footprint|cries|daily.*|raid\/attack)$/, ['newcomer', ...CLUB_ROLES]],
  [/^GET \/place/, SIGNED_IN],
  [/^POST \/place\/pixels/, ['newcomer', ...CLUB_ROLES]],
  [/ \/place\/(reverts|area-reverts|freeze)/, ['moderator', 'board']],
  [/ \/place\/(settings|archives)/, ['admin']],
  [/ \/(user|notifications|pokebot|zephyr)\b/, SIGNED_IN],
];

test.each(EVERYONE)('every operation admits or refuses a %s as the policy says', async (role) => {
  const club = await startClub({
    apps: { place: true },
    // Stops each call just after the access check, so that none of them changes anything.
    extend(app) {
      app.addHook('preParsing', async (request, reply) => {
        if (request.headers['x-knock']) return reply.hijack().raw.writeHead(204).end();
      });
    },
  });
  const client = role === 'visitor' ? club.visitor() : await club.signIn(role);
  const refusal = role === 'visitor' ? 401 : 403;
  const expected: Record<string, number> = {};
  const actual: Record<string, number> = {};

  for (const { method, path } of operations) {
    const call = `${method} ${path}`;
    const admitted = POLICY.find(([pattern]) => pattern.test(call))?.[1] ?? [];
    expected[call] = admitted.includes(role) ? 204 : refusal;
    const url = path.replace(/\{\w+\}/g, '1');
    actual[call] = (await client.call(method, url, undefined, { 'x-knock': '1' })).status;
  }
  expect(actual).toEqual(expected);
});

test('every write needs the CSRF token', async () => {
  const club = await startClub({ apps: { place: true } });
  const { account } = await club.signIn('admin');
  const roleIds = club.discord.roles.map((role) => role.id);
  const client = await club.signIn({ ...account, roleIds });

  for (const { method, path } of operations.filter((operation) => operation.method !== 'GET')) {
    const { body } = await client.fetch(`/v1${path.replace(/\{\w+\}/g, '1')}`, { method });
    expect(body, path).toHaveProperty('code', 'csrf');
  }
});

test('every operation has exactly one handler', () => {
  const handled = features.flatMap((feature) => Object.keys(feature.handlers ?? {}));
  expect(handled.sort()).toEqual(operations.map(({ id }) => id).sort());
});
