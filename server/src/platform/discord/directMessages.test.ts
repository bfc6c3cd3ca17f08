import { describe, expect, it } from 'vitest';
import { HOUR, MINUTE } from '../../core/clock';
import { transaction } from '../../core/db/transaction';
import { deliverFor, directMessagesOf, failCalls } from '../../testing/bot';
import type { SignedIn, TestClub } from '../../testing/launchClub';
import { startClub } from '../../testing/startClub';
import { type Notice, notify } from '../notifications/notify';
import { drainOutbox } from '../outbox/drainOutbox';
import { directMessageChoices } from './tables';

const PATH = '/notifications/discord';

function choose(who: SignedIn, enabled: boolean) {
  return who.call('PUT', PATH, { enabled });
}

async function remind(club: TestClub, to: Notice['to']): Promise<void> {
  const notice = { to, topic: 'events', title: 'Tomorrow: *LAN*', message: 'At 19:00' };
  await transaction(club.context, (tx) => notify(tx, notice));
}

async function startListening(): Promise<{ club: TestClub; member: SignedIn }> {
  const club = await startClub({ bot: true });
  const member = await club.signIn('member');
  await choose(member, true);
  await deliverFor(club);
  return { club, member };
}

describe('direct messages', () => {
  it('go to those who asked, on their topics, and never to everyone', async () => {
    const { club, member } = await startListening();
    const other = await club.signIn('member');
    const both = [member.user.id, other.user.id];
    await remind(club, both);
    await remind(club, 'everyone');
    await member.patch('/notifications/preferences/3', { enabled: false });
    await remind(club, both);
    await deliverFor(club);

    expect(directMessagesOf(club, other.account)).toEqual([]);
    expect(directMessagesOf(club, member.account)).toEqual([
      expect.stringContaining('Direct messages are on'),
      'Tomorrow: \\*LAN\\*\nAt 19:00',
    ]);
  });

  it('stop at once when turned off, and cannot be turned on without a bot', async () => {
    const { club, member } = await startListening();
    await remind(club, [member.user.id]);
    await choose(member, false);
    await deliverFor(club);
    expect(directMessagesOf(club, member.account)).toHaveLength(1);

    const elsewhere = await (await startClub()).signIn('member');
    expect((await choose(elsewhere, true)).body).toHaveProperty('code', 'no_bot');
  });

  it.each([
    ['closed their messages', { refusesDirectMessages: true }],
    ['left the server', { roleIds: null }],
  ])('are turned off for someone who has %s, who is told', async (_name, change) => {
    const { club, member } = await startListening();
    Object.assign(member.account, change);
    await remind(club, [member.user.id]);
    await deliverFor(club);
    expect((await member.get(PATH)).body).toMatchObject({ enabled: false, was_refused: true });
    expect(JSON.stringify((await member.get('/notifications/inbox')).body)).toContain(
      'would not deliver',
    );

    const calls = failCalls(club, /channels/, { status: 500, body: {} });
    await remind(club, [member.user.id]);
    await deliverFor(club, HOUR);
    expect(calls).toEqual([]);
  });

  it('wait when the bot opens them too fast', async () => {
    const club = await startClub({ bot: true });
    const member = await club.signIn('member');
    failCalls(club, /@me\/channels/, { status: 400, body: { code: 40003 } }, 2);
    await choose(member, true);
    await deliverFor(club, 5 * MINUTE);
    expect(directMessagesOf(club, member.account)).toHaveLength(1);
  });

  it.each([MINUTE, HOUR])('come once when an answer is lost for %i ms', async (pause) => {
    const { club, member } = await startListening();
    club.discord.losesAnswer = () => true;
    await remind(club, [member.user.id]);
    await drainOutbox(club.context);
    club.discord.losesAnswer = undefined;
    club.clock.advance(pause);
    await deliverFor(club);
    expect(directMessagesOf(club, member.account)).toHaveLength(2);
  });

  it('are in the export, and go with the account', async () => {
    const { club, member } = await startListening();
    expect((await member.get('/user/data')).body).toHaveProperty(
      'discord_direct_messages.enabled',
      true,
    );
    await remind(club, [member.user.id]);
    await member.delete('/user/data', { username: member.user.username });
    await deliverFor(club);
    expect(await club.context.db.$count(directMessageChoices)).toBe(0);
    expect(directMessagesOf(club, member.account)).toHaveLength(1);
  });
});
