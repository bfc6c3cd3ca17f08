import { describe, expect, test } from 'vitest';
import { ROLES, SAMPLE_ACCOUNTS } from '../../app/demo/standIn/accounts';
import { MINUTE } from '../../core/clock';
import { answerOf } from '../../testing/answerOf';
import { startClub } from '../../testing/startClub';
import { TestClient } from '../../testing/TestClient';

const memberId = SAMPLE_ACCOUNTS.member.id;

describe('logging in', () => {
  test.each([
    ['outsider', { in_guild: false, is_member: false }],
    ['newcomer', { in_guild: true, is_member: false }],
    ['captain', { is_member: true, is_captain: true, is_board: false, is_admin: false }],
    ['moderator', { is_mod: true, is_captain: false }],
    ['board', { is_board: true, is_mod: false }],
    ['admin', { is_admin: true, is_board: false }],
  ] as const)('gives a %s the roles that Discord holds', async (role, roles) => {
    const club = await startClub();
    const client = await club.signIn(role);
    expect((await client.get('/user')).body).toMatchObject({ user: roles });
  });

  test('keeps every cookie from scripts and from other sites', async () => {
    const club = await startClub();
    const { jar } = await club.signIn('member');
    const cookies = await jar.getCookies(`${club.url}/v1/auth/refresh`);
    expect(cookies).toHaveLength(3);
    for (const cookie of cookies) expect(cookie).toMatchObject({ httpOnly: true, sameSite: 'lax' });
  });

  test('accepts a code once, and only from the browser that earned it', async () => {
    const club = await startClub();
    const browser = club.visitor();
    const code = (await browser.consent(memberId)).searchParams.get('code');

    expect((await club.visitor().post('/auth/refresh', { code })).body).toHaveProperty(
      'code',
      'invalid_code',
    );
    expect((await browser.post('/auth/refresh', { code })).status).toBe(200);
    expect((await browser.post('/auth/refresh', { code })).body).toHaveProperty(
      'code',
      'invalid_code',
    );
  });

  test('refuses a code after two minutes', async () => {
    const club = await startClub();
    const browser = club.visitor();
    const code = (await browser.consent(memberId)).searchParams.get('code');
    club.clock.advance(2 * MINUTE);
    expect((await browser.post('/auth/refresh', { code })).body).toHaveProperty(
      'code',
      'invalid_code',
    );
  });

  test('refuses a return from Discord that another browser began', async () => {
    const club = await startClub();
    const { login_url } = await answerOf('getLoginUrl', club.visitor().get('/auth/login'));
    const landing = await club.visitor().consent(memberId, login_url);
    expect(landing.search).toBe('?error=expired');
  });

  test('finishes two logins begun side by side', async () => {
    const club = await startClub();
    const browser = club.visitor();
    const first = (await answerOf('getLoginUrl', browser.get('/auth/login'))).login_url;
    const second = (await answerOf('getLoginUrl', browser.get('/auth/login'))).login_url;
    expect((await browser.consent(memberId, first)).searchParams.has('code')).toBe(true);
    expect((await browser.consent(memberId, second)).searchParams.has('code')).toBe(true);
  });

  test('says when the user refused, and when Discord failed', async () => {
    const club = await startClub();
    expect((await club.visitor().consent('none')).search).toBe('?error=access_denied');
    club.discord.intercept = () => ({ status: 500, body: {} });
    expect((await club.visitor().consent(memberId)).search).toBe('?error=discord_unavailable');
  });

  test.each([
    ['/zephyr/events?x=1#2', '/zephyr/events?x=1#2'],
    ['//elsewhere.example', null],
    ['/\\elsewhere.example', null],
    ['/\t/elsewhere.example', null],
    ['https://elsewhere.example', null],
  ])('returns to %j as %j', async (redirect, expected) => {
    const club = await startClub();
    const browser = club.visitor();
    const { login_url } = await answerOf(
      'getLoginUrl',
      browser.get(`/auth/login?${new URLSearchParams({ redirect })}`),
    );
    const landing = await browser.consent(memberId, login_url);
    expect(landing.searchParams.get('redirect')).toBe(expected);
  });

  test('works when begun on another name of the host', async () => {
    const club = await startClub();
    const byNumber = new TestClient(club.url.replace('localhost', '127.0.0.1'));
    const { login_url } = await answerOf('getLoginUrl', byNumber.get('/auth/login?redirect=/user'));
    const toDiscord = await byNumber.fetch(login_url);
    const landing = await byNumber.consent(memberId, toDiscord.headers.get('location') ?? '');

    const byName = byNumber.on(club);
    await byName.post('/auth/refresh', { code: landing.searchParams.get('code') });
    expect(landing.searchParams.get('redirect')).toBe('/user');
    expect((await byName.get('/user')).body).toHaveProperty('user.username', 'member');
  });

  test('leaves admin rights with the account when its name changes hands', async () => {
    const club = await startClub();
    const before = await club.signIn('admin');
    const newcomer = await club.signIn({
      id: '950000000000000001',
      username: 'admin',
      roleIds: [],
    });
    const renamed = await club.signIn({ ...before.account, username: 'renamed' });

    expect(renamed.user).toMatchObject({ id: before.user.id, username: 'renamed', isAdmin: true });
    expect(newcomer.user.id).not.toBe(before.user.id);
    expect((await newcomer.get('/user')).body).toHaveProperty('user.is_admin', false);
  });

  test('removes a role only on a definite answer from Discord', async () => {
    const club = await startClub();
    const { account } = await club.signIn('captain');
    const demoted = { ...account, roleIds: [ROLES.member.id] };

    club.discord.intercept = (url) =>
      url.endsWith('/member') ? { status: 500, body: {} } : undefined;
    expect((await club.signIn(demoted)).user.isCaptain).toBe(true);
    club.discord.intercept = undefined;
    expect((await club.signIn(demoted)).user.isCaptain).toBe(false);
  });
});
