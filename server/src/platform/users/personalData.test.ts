import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { SAMPLE_ACCOUNTS } from '../../app/demo/standIn/accounts';
import { listTables } from '../../core/db/migrate';
import { queryRows } from '../../core/db/queries';
import { transaction } from '../../core/db/transaction';
import { startClub } from '../../testing/startClub';
import { notify } from '../notifications/notify';
import type { Context } from '../plugin/context';
import { exportUserData } from './personalData';

const NOT_EXPORTED = [
  // They hold, for a day at most, a hashed secret and a copy of an answer already given.
  'login_codes',
  'idempotency_keys',
  // Its fingerprint is of a place in the code, and of no person.
  'release_errors',
];

async function names({ db }: Context, query: string): Promise<string[]> {
  return (await queryRows<{ name: string }>(db, sql.raw(query))).map(({ name }) => name);
}

function tablesAboutUsers(context: Context): Promise<string[]> {
  return names(
    context,
    `select conrelid::regclass::text as name from pg_constraint where confrelid = 'users'::regclass
     union select table_name::text from information_schema.columns
     where table_schema = current_schema() and column_name ~ '(user_id|fingerprint)$'`,
  );
}

/** A transaction holds a lock on every table that it has read. */
function tablesReadBy(
  context: Context,
  work: (tx: Context) => Promise<unknown>,
): Promise<string[]> {
  return transaction(context, async (tx) => {
    await work(tx);
    return names(
      tx,
      'select relation::regclass::text as name from pg_locks where pid = pg_backend_pid()',
    );
  });
}

async function tablesHolding(context: Context, text: string): Promise<string[]> {
  const searches = (await listTables(context.db)).map(
    (table) => `select '${table}' as name from "${table}" t where t::text like '%${text}%'`,
  );
  return names(context, searches.join(' union '));
}

describe('downloading your data', () => {
  it('reads every table that refers to a user', async () => {
    const club = await startClub({ demo: true });
    const { user } = await club.signIn(SAMPLE_ACCOUNTS.captain);

    const aboutUsers = await tablesAboutUsers(club.context);
    const read = await tablesReadBy(club.context, (tx) => exportUserData(tx, user));
    const leftOut = aboutUsers.filter((table) => table !== 'users' && !read.includes(table));
    expect(leftOut.sort()).toEqual(NOT_EXPORTED.toSorted());
  });

  it("gives the caller's records and nobody else's", async () => {
    const club = await startClub();
    const [member, other] = [await club.signIn('member'), await club.signIn('member')];
    await member.post('/user/profile', { email: 'mine@club.example' });
    await other.post('/user/profile', { email: 'theirs@club.example' });

    const { body } = await member.get('/user/data');
    expect(body).toMatchObject({ account: { email: 'mine@club.example' }, inbox: [] });
    expect(JSON.stringify(body)).not.toContain('theirs@');
  });
});

describe('deleting your account', () => {
  it('leaves your name and Discord id in no table, and signs you out everywhere', async () => {
    const club = await startClub({ demo: true });
    for (const sample of [SAMPLE_ACCOUNTS.member, SAMPLE_ACCOUNTS.captain, SAMPLE_ACCOUNTS.board]) {
      const account = { ...sample, username: 'soon-gone' };
      const [phone, laptop] = [await club.signIn(account), await club.signIn(account)];
      const notice = { topic: 'general', title: 'Hello soon-gone', message: 'Hi' } as const;
      await transaction(club.context, (tx) => notify(tx, { ...notice, to: [phone.user.id] }));

      expect((await phone.delete('/user/data', { username: 'someone' })).status).toBe(400);
      expect(await tablesHolding(club.context, 'soon-gone')).toContain('users');

      expect((await phone.delete('/user/data', { username: 'soon-gone' })).status).toBe(200);
      expect(await tablesHolding(club.context, 'soon-gone')).toEqual([]);
      expect(await tablesHolding(club.context, account.id)).toEqual([]);
      expect((await laptop.get('/user')).status).toBe(401);
    }
  });

  it('does not renew the starting tokens', async () => {
    const club = await startClub();
    const captain = await club.signIn('captain');
    expect((await captain.get('/user')).body).toMatchObject({ user: { equipment_tokens: 5 } });
    await captain.delete('/user/data', { username: captain.user.username });

    const again = await club.signIn(captain.account);
    expect((await again.get('/user')).body).toMatchObject({
      user: { is_captain: true, equipment_tokens: 0 },
    });
  });
});
