import { sql } from 'drizzle-orm';
import { describe, expect, it, vi } from 'vitest';
import { SAMPLE_ACCOUNTS } from '../../../app/demo/standIn/accounts';
import {
  command,
  interact,
  interactionOf,
  press,
  signedHeaders,
} from '../../../app/demo/standIn/interact';
import { DAY, MINUTE, SECOND } from '../../../core/clock';
import { transaction } from '../../../core/db/transaction';
import { ask, deliverFor, failCalls, settle, wordsOf } from '../../../testing/bot';
import type { TestClub } from '../../../testing/launchClub';
import { startClub } from '../../../testing/startClub';
import { users } from '../../accounts/tables';
import { outboxMessages } from '../../outbox/tables';
import { directMessageChoices } from '../tables';
import { INTERACTIONS_PATH } from './endpoint';
import { queueLateReply } from './lateReplies';

const { member } = SAMPLE_ACCOUNTS;
const PING = '{ "type" : 1,\n"note": "é\\u00e9" }';

function post(club: TestClub, body: string, headers = signedHeaders(body, club.clock.now())) {
  return fetch(club.url + INTERACTIONS_PATH, { method: 'POST', body, headers });
}

describe('the endpoint', () => {
  it('answers a ping whose exact bytes are signed, and 401 to anything less', async () => {
    const club = await startClub({ bot: true });
    const signedAt = (ms: number) => signedHeaders(PING, new Date(club.clock.now().getTime() + ms));
    const good = signedAt(0);
    const signature = good['x-signature-ed25519'];
    for (const ms of [0, -5 * MINUTE, 5 * MINUTE]) {
      expect(await (await post(club, PING, signedAt(ms))).json()).toEqual({ type: 1 });
    }

    const refused = [
      post(club, JSON.stringify(JSON.parse(PING)), good),
      post(club, '', good),
      post(club, '{', {}),
      post(club, PING, { ...good, 'x-signature-ed25519': '0'.repeat(128) }),
      post(club, PING, { ...good, 'x-signature-ed25519': `${signature}zz` }),
      post(club, PING, { ...signedAt(SECOND), 'x-signature-ed25519': `${signature}` }),
      post(club, PING, signedAt(-5 * MINUTE - SECOND)),
      post(club, PING, signedAt(5 * MINUTE + SECOND)),
    ];
    for (const { status } of await Promise.all(refused)) expect(status).toBe(401);
    for (const body of ['{', 'null', '{"type":2}'])
      expect((await post(club, body)).status).toBe(400);
  });

  it('does not exist without the key', async () => {
    expect((await post(await startClub(), PING)).status).toBe(404);
  });

  it.each([
    ['another server', { guild_id: '1' }],
    ['another application', { application_id: '1' }],
    ['a direct message', { guild_id: undefined, member: undefined, user: { id: member.id } }],
  ])('changes nothing for %s', async (_name, from) => {
    const club = await startClub({ bot: true });
    const sent = { ...interactionOf(club.discord, member, press('direct-messages:on')), ...from };
    const answer = await (await post(club, JSON.stringify(sent))).json();
    expect(answer).toHaveProperty('data.content', expect.stringContaining('only works in'));
    expect(await club.context.db.$count(users)).toBe(0);
  });

  it('acts once on an interaction that is sent again, for as long as its signature is good', async () => {
    const club = await startClub({ bot: true });
    const body = JSON.stringify(interactionOf(club.discord, member, press('direct-messages:on')));
    const headers = signedHeaders(body, new Date(club.clock.now().getTime() + 5 * MINUTE));
    await post(club, body, headers);
    await ask(club, { account: member }, press('direct-messages:off'));

    club.clock.advance(10 * MINUTE);
    await club.runWorker();
    expect(await (await post(club, body, headers)).text()).toContain('already handled');
    expect(await club.context.db.$count(directMessageChoices)).toBe(0);
  });

  it('sends a private placeholder when the work is slow, and fills it in', async () => {
    const club = await startClub({ bot: true });
    const { db } = club.context;
    const answer = await transaction(club.context, async (tx) => {
      await tx.db.execute(sql`lock table ${users}`);
      return interact(club.discord, member, command('partner'));
    });
    expect(answer).toEqual({ type: 5, data: { flags: 64 } });

    await vi.waitUntil(() => db.$count(outboxMessages), 10 * SECOND);
    failCalls(club, /@original/, { status: 404, body: { code: 10015 } }, 1);
    await deliverFor(club);
    expect(club.discord.guild.messages.map(wordsOf)).toEqual(['You have no partner yet.']);

    club.clock.advance(15 * MINUTE);
    await club.runWorker();
    expect(JSON.stringify(await db.select().from(outboxMessages))).not.toContain('no partner');
  });

  it('gives up a late reply whose token has lapsed', async () => {
    const club = await startClub({ bot: true });
    await interact(club.discord, member, command('partner'));
    await queueLateReply(club.context, club.discord.guild.messages[0]?.token ?? '', {
      content: 'Late',
    });
    club.clock.advance(16 * MINUTE);
    await deliverFor(club, DAY);
    const queued = await club.context.db.select().from(outboxMessages);
    expect(queued).toMatchObject([{ status: 'failed', attempts: 1 }]);
  });
});

describe('the commands', () => {
  const namesIn = ({ discord }: TestClub) => discord.guild.commands.map(({ name }) => name).sort();

  it('are registered by the server, and go with their app', async () => {
    const club = await startClub({ bot: true });
    await settle(club);
    expect(namesIn(club)).toEqual(['events', 'leaderboard', 'mine', 'partner', 'reserve']);

    await (await club.signIn('admin')).patch('/admin/settings', { apps: { pokebot: false } });
    expect(await ask(club, { account: member }, command('partner'))).toContain('turned this off');
    expect(await ask(club, { account: member }, press('constructor'))).toContain('turned this off');
    await deliverFor(club);
    expect(namesIn(club)).toEqual(['events', 'mine', 'reserve']);
  });

  it("are sent once a day, and again after Discord's daily limit", async () => {
    const club = await startClub({ bot: true });
    await settle(club);
    const failed = failCalls(club, /commands/, { status: 400, body: { code: 30034 } }, 1);
    club.discord.guild.commands = [];
    await settle(club);
    expect(failed).toEqual([]);

    for (const pause of [DAY, 5 * MINUTE]) {
      club.clock.advance(pause);
      await settle(club);
    }
    expect([failed.length, namesIn(club).length]).toEqual([1, 5]);
  });

  it('cost a club without the bot no call', async () => {
    const club = await startClub();
    const calls = failCalls(club, /commands|channels|scheduled/, { status: 500, body: {} });
    await settle(club);
    expect(calls).toEqual([]);
  });
});
