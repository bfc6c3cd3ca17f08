import { describe, expect, it } from 'vitest';
import { ROLES } from '../../../app/demo/standIn/accounts';
import { DAY, HOUR } from '../../../core/clock';
import type { SignedIn, TestClub } from '../../../testing/launchClub';
import { startClub } from '../../../testing/startClub';

const FORBIDDEN = { status: 403, body: { message: 'Missing Access', code: 50001 } };

function rateLimit(seconds: number): { status: number; body: object } {
  return { status: 429, body: { message: 'You are being rate limited.', retry_after: seconds } };
}

function isLaterPage(url: string): boolean {
  return /members\?.*after=[1-9]/.test(url);
}

/** With lower ids than any account of a test, which so lands on the third page. */
function fillServer(club: TestClub): void {
  for (let number = 0; number < 2100; number++) {
    const id = String(100_000_000_000_000_000n + BigInt(number));
    club.discord.accounts.set(id, { id, username: `guest-${number}`, roleIds: [] });
  }
}

async function userOf(client: SignedIn): Promise<unknown> {
  return Object((await client.get('/user')).body).user;
}

describe("syncing one's own roles", () => {
  it('takes a role on a definite answer only', async () => {
    const club = await startClub();
    const member = await club.signIn('member');
    member.account.roleIds = [ROLES.captain.id];
    await member.post('/user/sync-discord-roles');
    expect(await userOf(member)).toMatchObject({ is_captain: true, is_member: false });

    member.account.roleIds = null;
    club.discord.intercept = () => ({
      status: 404,
      body: { message: 'Unknown Guild', code: 10004 },
    });
    expect(await member.post('/user/sync-discord-roles')).toMatchObject({
      status: 502,
      body: { code: 'discord_failed' },
    });
    expect(await userOf(member)).toMatchObject({ is_captain: true, in_guild: true });

    club.discord.intercept = undefined;
    await member.post('/user/sync-discord-roles');
    expect(await userOf(member)).toMatchObject({ is_captain: false, in_guild: false });
  });

  it('lists committee roles, highest first, also while Discord is down', async () => {
    const club = await startClub();
    const board = await club.signIn('board');
    const expected = { committee_roles: [ROLES.activities, ROLES.media] };
    expect((await board.get('/user/committee-roles')).body).toEqual(expected);

    club.discord.intercept = () => FORBIDDEN;
    expect((await board.get('/user/committee-roles')).body).toEqual(expected);
  });

  it('reconnects the same Discord account and no other', async () => {
    const club = await startClub();
    const [member, other] = [await club.signIn('member'), await club.signIn('board')];
    async function reconnectAs(accountId: string): Promise<URLSearchParams> {
      const { connect_url } = Object((await member.get('/user/connect-discord')).body);
      return (await member.consent(accountId, connect_url)).searchParams;
    }

    expect((await reconnectAs(other.account.id)).get('error')).toBe('wrong_account');
    member.account.roleIds = [ROLES.mod.id];
    expect((await reconnectAs(member.account.id)).get('redirect')).toBe('/user/settings/discord');
    expect(await userOf(member)).toMatchObject({ id: member.user.id, is_mod: true });
  });
});

describe("syncing everyone's roles", () => {
  it('reads every page, and waits out a rate limit', async () => {
    const club = await startClub();
    const admin = await club.signIn('admin');
    const [promoted, departed] = [await club.signIn('member'), await club.signIn('board')];
    fillServer(club);
    Object.assign(promoted.account, { username: 'renamed', roleIds: [ROLES.board.id] });
    departed.account.roleIds = null;
    const limits = [rateLimit(0.01)];
    club.discord.intercept = (url) => (isLaterPage(url) ? limits.pop() : undefined);

    expect((await admin.post('/user/sync-all-discord-roles')).status).toBe(200);
    expect(limits).toEqual([]);
    expect(await userOf(promoted)).toMatchObject({ username: 'renamed', is_board: true });
    expect(await userOf(departed)).toMatchObject({ is_board: false, in_guild: false });
    expect((await admin.get('/user/last-role-sync')).body).toMatchObject({
      sync: { succeeded: true, members_seen: club.discord.accounts.size - 1, users_changed: 2 },
    });
  });

  it.each([FORBIDDEN, rateLimit(600)])('demotes nobody at a $status halfway', async (answer) => {
    const club = await startClub();
    const [admin, board] = [await club.signIn('admin'), await club.signIn('board')];
    fillServer(club);
    club.discord.intercept = (url) => (isLaterPage(url) ? answer : undefined);

    const error = expect.stringContaining(`Discord answered ${answer.status}`);
    const failed = await admin.post('/user/sync-all-discord-roles');
    expect(failed).toMatchObject({ status: 502, body: { error, code: 'discord_failed' } });
    expect(await userOf(board)).toMatchObject({ is_board: true });
    expect((await admin.get('/user/last-role-sync')).body).toMatchObject({
      sync: { succeeded: false, members_seen: 1000, users_changed: 0, error },
    });
  });

  it('runs once a day on one instance, and an hour after a failure', async () => {
    const club = await startClub();
    const instances = [club, await club.addInstance()];
    const member = await club.signIn('member');
    member.account.roleIds = [ROLES.mod.id];
    let listings = 0;
    club.discord.intercept = (url) =>
      url.includes('members?') && ++listings === 1 ? FORBIDDEN : undefined;
    async function listingsAfter(milliseconds: number): Promise<number> {
      club.clock.advance(milliseconds);
      await Promise.all(instances.map((instance) => instance.runWorker()));
      return listings;
    }

    expect(await listingsAfter(HOUR)).toBe(0);
    expect(await listingsAfter(DAY)).toBe(1);
    expect(await listingsAfter(HOUR)).toBe(2);
    expect(await userOf(member)).toMatchObject({ is_mod: true });
    expect(await listingsAfter(DAY - HOUR)).toBe(2);
    expect(await listingsAfter(HOUR)).toBe(3);
  });

  it('catches up on someone whose roles could not be read at their first login', async () => {
    const club = await startClub();
    club.discord.intercept = (url) => (url.endsWith('/member') ? FORBIDDEN : undefined);
    const board = await club.signIn('board');
    expect(await userOf(board)).toMatchObject({ is_board: false });
    await club.runWorker();
    expect(await userOf(board)).toMatchObject({ is_board: true });
  });
});
